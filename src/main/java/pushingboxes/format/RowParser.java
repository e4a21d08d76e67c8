package pushingboxes.format;

import java.io.IOException;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Symbols;

/**
 * Reads the rows of a maze as people type them, into clean text. A row never borrows cells from the
 * next, so none is misread.
 */
final class RowParser {
  private static final String[] PIECE_NAMES = {"walker S", "box B", "target T"};
  private static final String SYMBOL = "one of # . S B T";

  private final Cursor cursor;
  private final Whitespace whitespace;
  private final int rows;
  private final int cols;
  private final char[] text; // the rows, each with its LF
  private final boolean[] seen = new boolean[PIECE_NAMES.length];

  RowParser(Cursor cursor, Whitespace whitespace, int rows, int cols) {
    this.cursor = cursor;
    this.whitespace = whitespace;
    this.rows = rows;
    this.cols = cols;
    text = new char[Symbols.length(rows, cols)];
  }

  /** Reads rows that stand one to a line or, if {@code inline}, with only blanks between them. */
  void readRows(boolean inline) throws IOException {
    for (int row = 0; row < rows; row++) {
      requireRow(row);
      readRow(row, inline);
    }
  }

  private void requireRow(int row) throws IOException {
    int c = whitespace.skipSpace();
    if (c != Cursor.END && !Whitespace.isDigit(c)) {
      return;
    }
    InputException missing =
        whitespace.fault("row " + (row + 1) + " is missing: the header says " + rows + " rows");
    InputException foreign = whitespace.unexpected(c, SYMBOL);
    String header = "(?is)\\d+\\h+\\d+\\h*([#.SBT\\x1A].*)?";
    throw c == Cursor.END || cursor.readLine(80).matches(header) ? missing : foreign;
  }

  private void readRow(int row, boolean inline) throws IOException {
    int first = Symbols.length(row, cols);
    int end = first + cols;
    boolean spaced = !inline; // whether blanks may stand between the cells of this row
    int at = first;
    while ((at = cursor.readPlainCells(text, at, end)) < end) {
      int c = cursor.peek();
      if (Whitespace.isCell(c)) {
        text[at++] = symbolOf(c);
        cursor.skip();
      } else if (Cursor.isBlank(c) && (spaced || at == first + 1)) {
        spaced = true;
        whitespace.skipBlanks();
      } else {
        throw rowFault(c, row, at - first);
      }
    }
    if (inline ? !Whitespace.endsToken(cursor.peek()) : !whitespace.endLine()) {
      throw rowFault(cursor.peek(), row, cols);
    }
    text[end] = '\n';
  }

  private char symbolOf(int c) throws InputException {
    char symbol = Character.toUpperCase((char) c);
    int piece = Symbols.pieceOf(symbol);
    if (piece >= 0) {
      if (seen[piece]) {
        throw whitespace.fault("a second " + PIECE_NAMES[piece] + "; a maze has exactly one");
      }
      if (symbol != c) {
        whitespace.refuseIfStrict("S, B and T must be in upper case");
      }
      seen[piece] = true;
    }
    return symbol;
  }

  private InputException rowFault(int c, int row, int cells) {
    String name = "row " + (row + 1);
    if (Whitespace.isCell(c)) {
      return whitespace.fault(name + " is too long: the header says " + cols + " columns");
    }
    if (Whitespace.endsToken(c)) {
      return whitespace.fault(name + " is too short: it has " + cells + " of " + cols + " cells");
    }
    return whitespace.unexpected(c, cells < cols ? SYMBOL : "the end of " + name);
  }

  /** The maze just read; a missing piece is reported at the header, whose place is given. */
  Maze toMaze(long line, long column) throws InputException {
    for (int piece = 0; piece < seen.length; piece++) {
      if (!seen[piece]) {
        throw new InputException(line, column, "the " + PIECE_NAMES[piece] + " is missing");
      }
    }
    return Symbols.toMaze(rows, cols, text, 0).orElseThrow();
  }
}
