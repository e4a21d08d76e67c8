package pushingboxes.judge;

import java.io.IOException;
import java.io.InputStream;
import pushingboxes.format.Cursor;
import pushingboxes.maze.Direction;
import pushingboxes.maze.Limits;

/**
 * The lines of an output, without their trailing blanks. Only the start of each is kept.
 *
 * <p>An output may never end, so each block gets an allowance of characters, and reads as ended
 * once that is spent.
 */
final class Lines {
  /** Room for the longest answer that we would give, and for generous white space. */
  static final int LONGEST_BLOCK = Limits.MAX_MOVES + 1_000_000;

  private final Cursor cursor;
  private final int kept;
  private final StringBuilder text = new StringBuilder();
  private int allowance;
  private long number;
  private boolean allMoves;
  private int stop; // the character at which the line's moves stopped
  private long stopColumn;

  Lines(InputStream in, int kept) {
    cursor = new Cursor(in, false);
    this.kept = kept;
  }

  void startBlock() {
    allowance = LONGEST_BLOCK;
  }

  boolean isEndless() {
    return allowance <= 0;
  }

  int peek() throws IOException {
    int c = cursor.peek();
    return isEndless() || (c == Cursor.CTRL_Z && cursor.isAtLast()) ? Cursor.END : c;
  }

  /** Passes blank lines, and tells whether there were any. */
  boolean skipBlank() throws IOException {
    long first = cursor.line();
    for (int c = peek(); Cursor.isLineEnd(c) || Cursor.isBlank(c); c = peek()) {
      allowance--;
      if (Cursor.isLineEnd(c)) {
        cursor.skipLineEnd();
      } else {
        cursor.skip();
      }
    }
    return cursor.line() > first;
  }

  /** Reads the next line that is not blank, and tells whether there was one. */
  boolean readText() throws IOException {
    cursor.skipByteOrderMark();
    skipBlank();
    begin();
    return readRest();
  }

  /** Reads the line that {@link #skipBlank} stopped at, and plays the moves that it starts with. */
  void readMoves(Comparison comparison) throws IOException {
    begin();
    for (stop = peek(); Direction.ofLetter(stop) >= 0; stop = peek()) {
      comparison.play((char) stop);
      keep(stop);
    }
    stopColumn = cursor.column();
    allMoves = !readRest();
  }

  /** Starts a line. One blank stands for any indent that {@link #skipBlank} has passed. */
  private void begin() {
    number = cursor.line();
    text.setLength(0);
    text.append(cursor.column() > 1 ? " " : "");
  }

  /** Reads to the end of the line, and tells whether that was more than blanks. */
  private boolean readRest() throws IOException {
    int length = text.length();
    boolean visible = false;
    int c = peek();
    for (; c != Cursor.END && !Cursor.isLineEnd(c); c = peek()) {
      keep(c);
      if (!Cursor.isBlank(c)) {
        length = text.length();
        visible = true;
      }
    }
    text.setLength(length);
    if (c != Cursor.END) {
      cursor.skipLineEnd();
    }
    return visible;
  }

  private void keep(int c) {
    if (text.length() < kept) {
      text.appendCodePoint(c);
    }
    allowance--;
    cursor.skip();
  }

  String text() {
    return text.toString();
  }

  long number() {
    return number;
  }

  boolean isAllMoves() {
    return allMoves;
  }

  /** The first character of the line that is not a move. */
  int stop() {
    return stop;
  }

  long stopColumn() {
    return stopColumn;
  }
}
