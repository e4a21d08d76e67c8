package pushingboxes.format;

import java.io.IOException;
import java.io.InputStream;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;

/** The parser: reads mazes one at a time, in linear time, and never waits beyond a maze's end. */
public final class MazeParser {
  static final String HEADER = "a header of two numbers, rows and columns";
  private static final int NOT_A_NUMBER = Integer.MIN_VALUE;
  private static final int LONGEST_LINE = 2 * Limits.MAX_SIDE; // read at once, outside a maze

  private final Cursor cursor;
  private final Whitespace whitespace;
  private final Lookahead lookahead;
  private final boolean strict;
  private long number = 1; // of the maze being read
  private long headerLine;
  private long headerColumn;
  private int rows;
  private int cols;
  private Maze next; // read and not yet handed out, or null
  private IOException fault; // what stands after that maze, or null

  private boolean done;

  private MazeParser(InputStream in, boolean strict) {
    this.strict = strict;
    cursor = new Cursor(in, !strict);
    whitespace = new Whitespace(cursor, strict);
    lookahead = new Lookahead(cursor, strict ? Limits.JUDGE_SIDE : Limits.MAX_SIDE);
  }

  /** Takes files as people save and type them. */
  public static MazeParser forgiving(InputStream in) {
    return new MazeParser(in, false);
  }

  /**
   * Reads an input that must be what the judge promises, byte for byte, and counts its mazes.
   *
   * @throws InputException at the first broken rule
   */
  public static long validate(InputStream in) throws IOException {
    MazeParser parser = new MazeParser(in, true);
    long mazes = 0;
    for (; parser.hasNext(); mazes++) {
      parser.next();
    }
    return mazes;
  }

  /**
   * Reads the next maze, waiting for it if need be, and tells whether there is one.
   *
   * @throws InputException if the text is broken, or has no maze at all
   */
  public boolean hasNext() throws IOException {
    if (next == null) {
      read(true);
    }
    if (next == null && fault != null) {
      throw fault;
    }
    return next != null;
  }

  /** As {@link #hasNext}, but false where that would wait for input, or find a fault. */
  public boolean hasNextInHand() {
    if (next == null) {
      read(false);
    }
    return next != null;
  }

  /** The maze that has been found. */
  public Maze next() {
    Maze maze = next;
    next = null;
    return maze;
  }

  private void read(boolean mayWait) {
    try {
      Maze maze = done || fault != null ? null : readMaze(mayWait);
      if (maze != null) {
        // An extra row that is already there spoils the maze, which must not be answered.
        if (Whitespace.isCell(whitespace.skipWaitingSpace())) {
          fault = strayCells(number);
        }
        next = maze;
        number++;
      }
    } catch (InputException e) {
      fault = e.inMaze(number);
    } catch (IOException e) {
      fault = e;
    }
  }

  /** Null at the end, or if it would have to wait and may not. */
  private Maze readMaze(boolean mayWait) throws IOException {
    do {
      Maze clean = lookahead.readCleanMaze();
      if (clean != null) {
        rows = clean.rows();
        cols = clean.cols();
        return clean;
      }
      if (number > 1 && whitespace.skipWaitingSpace() != Cursor.END && lookahead.holdsWholeMaze()) {
        return readTypedMaze();
      }
    } while (number > 1 && cursor.topUp());
    return mayWait ? readTypedMaze() : null;
  }

  private Maze readTypedMaze() throws IOException {
    if (!(number == 1 ? findFirstHeader() : findHeader()) || (rows | cols) == 0) {
      finish();
      return null;
    }
    checkSize();
    boolean inline = !whitespace.endLine();
    if (inline) {
      if (!Whitespace.isCell(cursor.peek())) {
        throw whitespace.unexpected(cursor.peek(), "the end of the header");
      }
      whitespace.refuseIfStrict("each row must be on a line of its own");
    }
    RowParser typed = new RowParser(cursor, whitespace, rows, cols);
    typed.readRows(inline);
    return typed.toMaze(headerLine, headerColumn);
  }

  /** Whether {@code 0 0} has been read, with more text already waiting behind it. */
  public boolean leftTextUnread() throws IOException {
    return done && whitespace.skipWaitingSpace() != Cursor.END;
  }

  private void finish() throws IOException {
    if (number == 1) {
      throw whitespace.fault("the input has no maze: each starts with " + HEADER);
    }
    number--;
    if (rows != 0) {
      whitespace.refuseIfStrict("the input must end with the line 0 0");
    } else if (strict && (!whitespace.endLine() || cursor.peek() != Cursor.END)) {
      throw whitespace.fault("nothing may follow 0 0");
    }
    done = true;
  }

  private boolean findFirstHeader() throws IOException {
    if (cursor.skipByteOrderMark()) {
      whitespace.refuseIfStrict("a byte-order mark is not allowed");
    }
    Titles titles = null; // most inputs have none, and its patterns load slowly
    while (whitespace.skipSpace() != Cursor.END) {
      if (readHeader()) {
        return true;
      }
      if (strict) {
        throw whitespace.unexpected(cursor.peek(), HEADER);
      }
      titles = titles == null ? new Titles() : titles;
      titles.pass(cursor.readLine(LONGEST_LINE), headerLine, headerColumn);
    }
    return false;
  }

  private boolean findHeader() throws IOException {
    int c = whitespace.skipSpace();
    if (Whitespace.isCell(c)) {
      throw strayCells(number - 1);
    }
    if (c != Cursor.END && !readHeader()) {
      throw whitespace.unexpected(cursor.peek(), HEADER);
    }
    return c != Cursor.END;
  }

  /** Throws if this line is an extra row of a maze, and else returns the fault of a remark. */
  private InputException strayCells(long maze) throws IOException {
    long line = cursor.line();
    long column = cursor.column();
    String found = Cursor.describe(cursor.peek());
    String text = cursor.readLine(LONGEST_LINE).replaceAll("[\\h\\x1A]", "");
    // A full row may be pasted before the next header. A line of # of another length is a rule.
    if (text.matches("(?is)[#.SBT]{" + cols + "}(\\d\\d.*)?|(?!#+$)[#.SBT]+")) {
      throw new InputException(line, column, "an extra row: the header says only " + rows)
          .inMaze(maze);
    }
    String cause = "expected " + HEADER + ", but found " + found + "; remove this line";
    return new InputException(line, column, cause).inMaze(maze + 1);
  }

  /** Reads two numbers, or stops at the first character that does not fit and returns false. */
  private boolean readHeader() throws IOException {
    headerLine = cursor.line();
    headerColumn = cursor.column();
    rows = readNumber(false);
    if (rows == NOT_A_NUMBER || !Cursor.isBlank(cursor.peek())) {
      return false;
    }
    if (cursor.peek() == ' ') {
      cursor.skip();
    }
    whitespace.skipBlanks();
    cols = readNumber(rows == 0);
    return cols != NOT_A_NUMBER;
  }

  /** Reads a number, which may be negative. One too large for a side is cut to just over it. */
  private int readNumber(boolean mayClose) throws IOException {
    int sign = 1;
    if (cursor.peek() == '-') {
      cursor.skip();
      sign = -1;
    }
    if (!Whitespace.isDigit(cursor.peek())) {
      return NOT_A_NUMBER;
    }
    int value = 0;
    do {
      value = Math.min(10 * value + cursor.peek() - '0', Limits.MAX_SIDE + 1);
      cursor.skip();
      // A file joined to one with no last line break starts right behind its 0 0.
      if (value == 0 && mayClose && sign > 0) {
        return 0;
      }
      if (value == 0 && (sign < 0 || Whitespace.isDigit(cursor.peek()))) {
        whitespace.refuseIfStrict("a number must have no sign and no leading zero");
      }
    } while (Whitespace.isDigit(cursor.peek()));
    return sign * value;
  }

  private void checkSize() throws InputException {
    String cause;
    if (rows < 0 || cols < 0) {
      cause = "the header has a negative number";
    } else if (rows == 0 || cols == 0) {
      cause = "the header has one zero; only 0 0 ends the input";
    } else if (strict && !Limits.fitsJudge(rows, cols)) {
      cause = "the judge allows at most " + Limits.JUDGE_SIDE + " rows and as many columns";
    } else if (!Limits.allowsSize(rows, cols)) {
      cause = LimitException.ofSize(rows, cols).getMessage();
    } else {
      return;
    }
    throw new InputException(headerLine, headerColumn, cause);
  }
}
