package pushingboxes.judge;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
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
  private Fault fault; // the gravest so far in this block, or null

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
    fault = null;
    String heading = AnswerFormatter.heading(number);
    if (!lines.readText()) {
      return lost("the output ends before '" + heading + "'");
    }
    if (!heading.equals(lines.text())) {
      String cause = "expected '" + heading + "' on line " + lines.number() + foundFor(heading);
      if (!lines.text().matches("(?i)\\W*(maze|case)\\W*" + number + "\\W*")) {
        return lost(cause);
      }
      note(new Fault(number, Fault.Kind.SLIP, cause));
    }
    long headingLine = lines.number();
    boolean blank = lines.skipBlank();
    if (blank && (lines.peek() == Cursor.END || lines.peek() == heading.charAt(0))) {
      note(comparison.judgeMoves(rules.exact()));
      return comparison.toAnswer("", fault);
    }
    lines.readMoves(comparison);
    String text = lines.text();
    if (text.isEmpty()
        || (!lines.isAllMoves() && text.equals(AnswerFormatter.heading(number + 1)))) {
      return lost("no answer follows '" + heading + "' on line " + headingLine);
    }
    judgeLine(text, comparison);
    if (!lines.skipBlank() && rules.blankLines()) {
      String cause =
          "a blank line must follow each answer, the last one too (--ignore-blank-lines lets that pass)";
      note(new Fault(number, Fault.Kind.SLIP, cause));
    }
    return comparison.toAnswer(text, fault);
  }

  private void judgeLine(String text, Comparison comparison) {
    boolean spelt =
        lines.isAllMoves() ? !text.startsWith(" ") : text.equals(Solution.IMPOSSIBLE_TEXT);
    boolean readable = spelt || lines.isAllMoves() || text.matches("(?i)\\W*impossible\\W*");
    if (!spelt) {
      String expected = "expected moves (nsewNSEW) or '" + Solution.IMPOSSIBLE_TEXT + "' on line ";
      String found =
          readable
              ? foundFor(Solution.IMPOSSIBLE_TEXT)
              : foundWith(lines.stop(), lines.stopColumn());
      note(
          new Fault(
              number,
              readable ? Fault.Kind.SLIP : Fault.Kind.UNREADABLE,
              expected + lines.number() + found));
    }
    if (readable) {
      note(
          lines.isAllMoves() ? comparison.judgeMoves(rules.exact()) : comparison.judgeImpossible());
    }
  }

  private void note(Fault found) {
    fault = Fault.gravest(fault, found);
  }

  /** After the last block: the fault of anything that follows it. */
  Optional<Fault> leftover() throws IOException {
    lines.startBlock();
    if (lines.readText()) {
      String expected = "this is the last maze, so expected no more text on line ";
      return lost(expected + lines.number() + foundFor("")).fault();
    }
    return lines.isEndless() ? lost(endless()).fault() : Optional.empty();
  }

  private Answer lost(String cause) {
    return new Answer(
        "", "", 0, 0, Optional.of(new Fault(number, Fault.Kind.UNREADABLE, cause)), true);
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
