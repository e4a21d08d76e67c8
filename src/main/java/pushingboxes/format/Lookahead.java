package pushingboxes.format;

import pushingboxes.maze.Maze;
import pushingboxes.maze.Symbols;

/** What the parser can tell from the text that has already arrived, with no waiting. */
final class Lookahead {
  private static final int CLEAN_HEADER = "99 99\n".length();

  private final Cursor cursor;
  private final int longestSide;
  private long wholeBefore; // a maze that starts before this offset in the input has arrived whole

  Lookahead(Cursor cursor, int longestSide) {
    this.cursor = cursor;
    this.longestSide = longestSide;
  }

  /**
   * The fast path: passes a whole maze in one go, if it has arrived, needs no forgiving, and has
   * sides of one or two digits. Returns null for any other.
   */
  Maze readCleanMaze() {
    if (cursor.limit - cursor.position < CLEAN_HEADER) {
      return null;
    }
    int rows = cleanSide(cursor.position, ' ');
    int at = cursor.position + (rows < 10 ? 2 : 3);
    int cols = cleanSide(at, '\n');
    at += cols < 10 ? 2 : 3;
    int end = at + Symbols.length(rows, cols);
    if (rows * cols == 0
        || Math.max(rows, cols) > longestSide
        || end > cursor.limit
        || cursor.buffer[at + cols] != '\n') {
      return null;
    }
    Maze maze = Symbols.toMaze(rows, cols, cursor.buffer, at).orElse(null);
    if (maze != null) {
      cursor.skipLines(rows + 1, end);
    }
    return maze;
  }

  /** The number from 1 to 99 that stands at an index with {@code after} behind it, or else 0. */
  private int cleanSide(int at, char after) {
    char[] text = cursor.buffer;
    int first = text[at] - '0';
    if (first < 1 || first > 9) {
      return 0;
    }
    if (text[at + 1] == after) {
      return first;
    }
    return Whitespace.isDigit(text[at + 1]) && text[at + 2] == after
        ? 10 * first + text[at + 1] - '0'
        : 0;
  }

  /**
   * Whether the maze whose header is next can be read or refused with no waiting. It can if a later
   * line has arrived whole and holds a digit, since no row does.
   */
  boolean holdsWholeMaze() {
    if (cursor.dropped + cursor.position >= wholeBefore) {
      wholeBefore = cursor.dropped + lineEndBefore(digitBefore(lineEndBefore(cursor.limit)));
    }
    return cursor.dropped + cursor.position < wholeBefore;
  }

  private int lineEndBefore(int index) {
    int at = index - 1;
    while (at > cursor.position && !Cursor.isLineEnd(cursor.buffer[at])) {
      at--;
    }
    return at;
  }

  private int digitBefore(int index) {
    int at = index - 1;
    while (at > cursor.position && !Whitespace.isDigit(cursor.buffer[at])) {
      at--;
    }
    return at;
  }
}
