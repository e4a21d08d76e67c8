package pushingboxes.judge;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.format.Cursor;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.text.Words;

/**
 * Reads an output block by block. Moves are replayed as they are read, so a line of any length
 * fits. Line ends of every kind, trailing blanks and extra blank lines make no difference.
 */
public final class AnswerReader {
  private static final int ENOUGH_FOR_MESSAGES = Answer.LONGEST_QUOTE + 1;

  private final Lines lines;
  private long number;

  public AnswerReader(InputStream in) {
    this(in, ENOUGH_FOR_MESSAGES);
  }

  /** Keeps the first {@code kept} characters of each answer as its text. */
  public AnswerReader(InputStream in, int kept) {
    lines = new Lines(in, kept);
  }

  /** Reads the next block as the answer to {@code maze}. */
  public Answer next(Maze maze) throws IOException {
    lines.startBlock();
    Answer answer = read(maze);
    return lines.isEndless() ? wrongBlock(answer.replay(), endless()) : answer;
  }

  private Answer read(Maze maze) throws IOException {
    Replay replay = new Replay(maze);
    String heading = AnswerFormatter.HEADING + ++number;
    if (!lines.readText()) {
      return wrongBlock(replay, "the output ends before '" + heading + "'");
    }
    if (!heading.equals(lines.text())) {
      return wrongBlock(
          replay, "expected '" + heading + "' on line " + lines.number() + found(heading));
    }
    boolean blank = lines.skipBlank();
    if (lines.peek() == Cursor.END || lines.peek() == AnswerFormatter.HEADING.charAt(0)) {
      return blank
          ? new Answer("", replay, null, true)
          : wrongBlock(replay, "no answer follows '" + heading + "' on line " + lines.number());
    }
    lines.readMoves(replay);
    String answer = lines.text();
    boolean readable = lines.isAllMoves() || answer.equals(Solution.IMPOSSIBLE_TEXT);
    Fault fault = readable ? null : foreignText();
    return new Answer(answer, replay, fault, lines.skipBlank());
  }

  /** After the last block: the fault of anything that follows it, or null. */
  Fault leftover() throws IOException {
    lines.startBlock();
    if (lines.readText()) {
      String expected = "this is the last maze, so expected no more text on line ";
      return new Fault(Fault.Kind.WRONG_BLOCK, expected + lines.number() + found(""));
    }
    return lines.isEndless() ? new Fault(Fault.Kind.WRONG_BLOCK, endless()) : null;
  }

  private static Answer wrongBlock(Replay replay, String cause) {
    return new Answer("", replay, new Fault(Fault.Kind.WRONG_BLOCK, cause), true);
  }

  private Fault foreignText() {
    String expected = "expected moves (nsewNSEW) or '" + Solution.IMPOSSIBLE_TEXT + "' on line ";
    return new Fault(
        Fault.Kind.FOREIGN_TEXT,
        expected + lines.number() + found(lines.stop(), lines.stopColumn()));
  }

  private String endless() {
    return lines.text().chars().anyMatch(Cursor::isUnreadable)
        ? "line " + lines.number() + " has " + Cursor.describe(0)
        : "the output goes on for more than "
            + Words.grouped(Limits.MAX_MOVES)
            + " characters in one block";
  }

  /**
   * Quotes the line, and names the character at which it leaves what was expected, if that is odd.
   */
  private String found(String expected) {
    String text = lines.text();
    int at = Arrays.mismatch(text.toCharArray(), expected.toCharArray());
    int c = at < text.length() ? text.codePointAt(at) : ' ';
    return c >= ' ' && c <= '~' ? quoted("") : found(c, at + 1);
  }

  private String found(int c, long column) {
    return quoted(", with " + Cursor.describe(c) + " in column " + column);
  }

  private String quoted(String remark) {
    return lines.text().chars().anyMatch(Cursor::isUnreadable)
        ? ", but found " + Cursor.describe(0)
        : ", but found '" + Words.cut(lines.text(), Answer.LONGEST_QUOTE) + "'" + remark;
  }
}
