package pushingboxes.judge;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.format.Cursor;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.text.Words;

/**
 * Reads and judges an output block by block. Line ends of every kind, trailing blanks and extra
 * blank lines make no difference. Where a slip of format leaves the meaning plain, the answer is
 * judged as well, so that the slip hides no wrong answer.
 */
public final class AnswerReader {
  private static final int ENOUGH_FOR_MESSAGES = Comparison.LONGEST_QUOTE + 1;

  private final Lines lines;
  private final Rules rules;
  private long number;

  public AnswerReader(InputStream in, Rules rules) {
    this(in, rules, ENOUGH_FOR_MESSAGES);
  }

  /** Keeps the first {@code kept} characters of each answer as its text. */
  public AnswerReader(InputStream in, Rules rules, int kept) {
    lines = new Lines(in, kept);
    this.rules = rules;
  }

  /** Before the first block: whether there is no text at all. */
  boolean isEmpty() throws IOException {
    lines.startBlock();
    lines.skipBlank();
    return lines.peek() == Cursor.END && !lines.isEndless();
  }

  /** Reads the next block as the answer to {@code maze}. */
  public Answer next(Maze maze, Solution best) throws IOException {
    lines.startBlock();
    Answer answer = read(new Comparison(++number, maze, best));
    return lines.isEndless() ? lost(endless()) : answer;
  }

  private Answer read(Comparison comparison) throws IOException {
    List<Fault> faults = new ArrayList<>();
    String heading = AnswerFormatter.heading(number);
    if (!lines.readText()) {
      return lost("the output ends before '" + heading + "'");
    }
    if (!heading.equals(lines.text())) {
      String cause = "expected '" + heading + "' on line " + lines.number() + foundFor(heading);
      if (!lines.text().matches("(?i)\\W*(maze|case)\\W*" + number + "\\W*")) {
        return lost(cause);
      }
      faults.add(new Fault(number, Fault.Kind.MISSPELT_HEADING, cause));
    }
    boolean blank = lines.skipBlank();
    if (lines.peek() == Cursor.END || lines.peek() == heading.charAt(0)) {
      comparison.judgeMoves(rules.exact()).ifPresent(faults::add);
      return blank
          ? new Answer("", "", faults)
          : lost("no answer follows '" + heading + "' on line " + lines.number());
    }
    lines.readMoves(comparison);
    String text = lines.text();
    judgeLine(text, comparison, faults);
    if (!lines.skipBlank() && rules.blankLines()) {
      String cause =
          "a blank line must follow each answer, the last one too (--ignore-blank-lines lets that pass)";
      faults.add(new Fault(number, Fault.Kind.NO_BLANK_LINE, cause));
    }
    int played = (int) Math.min(comparison.lettersPlayed(), text.length());
    return new Answer(text, text.substring(0, played), faults);
  }

  private void judgeLine(String text, Comparison comparison, List<Fault> faults) {
    if (lines.isAllMoves()) {
      comparison.judgeMoves(rules.exact()).ifPresent(faults::add);
      return;
    }
    boolean spelt = text.equals(Solution.IMPOSSIBLE_TEXT);
    if (!spelt) {
      String expected = "expected moves (nsewNSEW) or '" + Solution.IMPOSSIBLE_TEXT + "' on line ";
      String cause = expected + lines.number() + foundWith(lines.stop(), lines.stopColumn());
      faults.add(new Fault(number, Fault.Kind.FOREIGN_TEXT, cause));
    }
    if (spelt || text.matches("(?i)\\W*impossible\\W*")) {
      comparison.judgeImpossible().ifPresent(faults::add);
    }
  }

  /** After the last block: the fault of anything that follows it. */
  Optional<Fault> leftover() throws IOException {
    lines.startBlock();
    if (lines.readText()) {
      String expected = "this is the last maze, so expected no more text on line ";
      return lost(expected + lines.number() + foundFor("")).lostAt();
    }
    return lines.isEndless() ? lost(endless()).lostAt() : Optional.empty();
  }

  private Answer lost(String cause) {
    return new Answer("", "", List.of(new Fault(number, Fault.Kind.WRONG_BLOCK, cause)));
  }

  private String endless() {
    return isUnreadable()
        ? "line " + lines.number() + " has " + Cursor.describe(0)
        : "the output goes on for more than "
            + Words.grouped(Limits.MAX_MOVES)
            + " characters in one block";
  }

  /** Quotes the line, and names the first character that is not as expected if it is an odd one. */
  private String foundFor(String expected) {
    String text = lines.text();
    int at = Arrays.mismatch(text.toCharArray(), expected.toCharArray());
    int c = at < text.length() ? text.codePointAt(at) : ' ';
    return c >= ' ' && c <= '~' ? found("") : foundWith(c, at + 1);
  }

  private String foundWith(int c, long column) {
    return found(", with " + Cursor.describe(c) + " in column " + column);
  }

  private String found(String remark) {
    return isUnreadable()
        ? ", but found " + Cursor.describe(0)
        : ", but found '" + Words.cut(lines.text(), Comparison.LONGEST_QUOTE) + "'" + remark;
  }

  private boolean isUnreadable() {
    return lines.text().chars().anyMatch(Cursor::isUnreadable);
  }
}
