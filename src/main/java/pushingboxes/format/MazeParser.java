package pushingboxes.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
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

  private final boolean strict;
  private long headerLine;
  private long headerColumn;
  private int rows;
  private int cols;
  private boolean atRows; // whether a header has been read, and its rows have not
  private boolean done;
  private Optional<Maze> clean = Optional.empty(); // the next maze, if it was read with its header
  private Optional<InputException> pending = Optional.empty(); // found behind the last maze

  private MazeParser(InputStream in, boolean strict) {
    this.strict = strict;
    cursor = new Cursor(in, !strict);
    whitespace = new Whitespace(cursor, strict);
  }

  /** Takes files as people save and type them. */
  public static MazeParser forgiving(InputStream in) {
    return new MazeParser(in, false);
  }

  /** Takes only what the judge promises, byte for byte. */
  public static MazeParser strict(InputStream in) {
    return new MazeParser(in, true);
  }

  /**
   * Reads on to the next header, and tells whether a maze follows.
   *
   * @throws InputException if the text is broken, or has no maze at all
   */
  public boolean hasNext() throws IOException {
    return hasCleanMaze() || findMaze();
  }

  private boolean hasCleanMaze() {
    if (clean.isEmpty() && !atRows && !done && pending.isEmpty()) {
      clean = cursor.readCleanMaze(strict ? Limits.JUDGE_SIDE : Limits.MAX_SIDE);
    }
    return clean.isPresent();
  }

  private boolean findMaze() throws IOException {
    if (pending.isPresent()) {
      throw pending.get();
    }
    if (!atRows && !done) {
      cursor.topUp();
      if (hasCleanMaze()) {
        return true;
      }
      atRows = (whitespace.maze == 1 ? findFirstHeader() : findHeader()) && (rows | cols) != 0;
      if (!atRows) {
        finish();
      }
    }
    return atRows;
  }

  /** Reads the maze that {@link #hasNext} has found. */
  public Maze next() throws IOException {
    if (clean.isEmpty()) {
      return readTypedRows();
    }
    Maze maze = clean.get();
    clean = Optional.empty();
    rows = maze.rows();
    cols = maze.cols();
    endMaze();
    whitespace.maze++;
    return maze;
  }

  private Maze readTypedRows() throws IOException {
    assert atRows;
    atRows = false;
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
    endMaze();
    Maze maze = typed.toMaze(headerLine, headerColumn);
    whitespace.maze++;
    return maze;
  }

  /** An extra row that is already there spoils the maze, which must not be answered. */
  private void endMaze() throws IOException {
    if (Whitespace.isCell(whitespace.skipWaitingSpace())) {
      pending = Optional.of(strayCells(whitespace.maze));
    }
  }

  /** Whether {@code 0 0} is already waiting as the next header. It finds no fault. */
  public boolean isAtEnd() throws IOException {
    return pending.isEmpty()
        && whitespace.skipWaitingSpace() == '0'
        && readHeader()
        && (rows | cols) == 0;
  }

  /** After the last maze: whether more text was already waiting behind the {@code 0 0}. */
  public boolean leftTextUnread() throws IOException {
    return whitespace.skipWaitingSpace() != Cursor.END;
  }

  private void finish() throws IOException {
    done = true;
    if (whitespace.maze == 1) {
      throw whitespace.fault("the input has no maze: each starts with " + HEADER);
    }
    whitespace.maze--;
    if (rows != 0) {
      whitespace.refuseIfStrict("the input must end with the line 0 0");
    } else if (strict && (!whitespace.endLine() || cursor.peek() != Cursor.END)) {
      throw whitespace.fault("nothing may follow 0 0");
    }
  }

  private boolean findFirstHeader() throws IOException {
    if (cursor.skipByteOrderMark()) {
      whitespace.refuseIfStrict("a byte-order mark is not allowed");
    }
    Optional<Titles> titles =
        Optional.empty(); // most inputs have none, and its patterns load slowly
    while (whitespace.skipSpace() != Cursor.END) {
      if (readHeader()) {
        return true;
      }
      if (strict) {
        throw whitespace.unexpected(cursor.peek(), HEADER);
      }
      titles = titles.isPresent() ? titles : Optional.of(new Titles(whitespace));
      titles.get().pass(cursor.readLine(LONGEST_LINE), headerLine, headerColumn);
    }
    return false;
  }

  private boolean findHeader() throws IOException {
    int c = whitespace.skipSpace();
    if (Whitespace.isCell(c)) {
      throw strayCells(whitespace.maze - 1);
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
      throw new InputException(line, column, maze, "an extra row: the header says only " + rows);
    }
    String cause = "expected " + HEADER + ", but found " + found + "; remove this line";
    return new InputException(line, column, maze + 1, cause);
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
    String fault;
    if (rows < 0 || cols < 0) {
      fault = "the header has a negative number";
    } else if (rows == 0 || cols == 0) {
      fault = "the header has one zero; only 0 0 ends the input";
    } else if (strict && Math.max(rows, cols) > Limits.JUDGE_SIDE) {
      fault = "the judge allows at most " + Limits.JUDGE_SIDE + " rows and as many columns";
    } else if (!Limits.allowsSize(rows, cols)) {
      fault = LimitException.ofSize(rows, cols).getMessage();
    } else {
      return;
    }
    throw whitespace.fault(headerLine, headerColumn, fault);
  }
}
