package pushingboxes.maze;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntSupplier;

/** A maze being drawn or edited, as the characters of its input. Outside it is rock. */
public final class Sketch {
  /** The turns and reflections that {@link #oriented} knows. */
  public static final int ORIENTATIONS = 8;

  private final int rows;
  private final int cols;
  private final char[] text; // the rows, each with its LF

  private Sketch(int rows, int cols, char[] text) {
    this.rows = rows;
    this.cols = cols;
    this.text = text;
  }

  /** A sketch with the same symbol on every cell. */
  public static Sketch filled(int rows, int cols, char symbol) {
    char[] text = new char[Symbols.length(rows, cols)];
    Arrays.fill(text, symbol);
    return withLineEnds(rows, cols, text);
  }

  private static Sketch withLineEnds(int rows, int cols, char[] text) {
    for (int end = cols; end < text.length; end += cols + 1) {
      text[end] = '\n';
    }
    return new Sketch(rows, cols, text);
  }

  /** A sketch with the symbol that a function gives for each row and column. */
  public static Sketch of(int rows, int cols, IntBinaryOperator symbolAt) {
    Sketch sketch = filled(rows, cols, '#');
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        sketch.text[sketch.index(row, col)] = (char) symbolAt.applyAsInt(row, col);
      }
    }
    return sketch;
  }

  /** A sketch with no pieces, whose cells in turn are floor for a 1 and rock for a 0. */
  public static Sketch ofFloor(int rows, int cols, IntSupplier openness) {
    char[] text = new char[Symbols.length(rows, cols)];
    for (int start = 0; start < text.length; start += cols + 1) {
      for (int col = 0; col < cols; col++) {
        text[start + col] = symbol(openness.getAsInt());
      }
    }
    return withLineEnds(rows, cols, text);
  }

  private static char symbol(int openness) {
    return (char) ('#' + ('.' - '#') * openness);
  }

  public static Sketch of(Maze maze) {
    char[] text = new char[Symbols.length(maze.rows(), maze.cols())];
    // A symbol's index is its cell's distance from the first, since an LF stands for the border.
    int first = maze.cell(0, 0);
    for (int i = 0; i < text.length; i++) {
      text[i] = symbol(maze.openness(first + i));
    }
    text[maze.walker() - first] = 'S';
    text[maze.box() - first] = 'B';
    text[maze.target() - first] = 'T';
    return withLineEnds(maze.rows(), maze.cols(), text);
  }

  /** From rows with white space between them. */
  public static Sketch of(String text) {
    String[] lines = text.strip().split("\\s+", -1);
    return of(lines.length, lines[0].length(), (row, col) -> lines[row].charAt(col));
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  public char at(int row, int col) {
    return contains(row, col) ? text[index(row, col)] : '#';
  }

  private boolean contains(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  private int index(int row, int col) {
    return row * (cols + 1) + col;
  }

  public Sketch copy() {
    return new Sketch(rows, cols, text.clone());
  }

  /** Sets a cell, unless it is outside or holds a piece, and tells whether it did. */
  public boolean paint(int row, int col, char symbol) {
    boolean free = contains(row, col) && Symbols.isRockOrFloor(text[index(row, col)]);
    if (free) {
      text[index(row, col)] = symbol;
    }
    return free;
  }

  /** Turns rock to floor, or floor to rock. */
  public void toggle(int row, int col) {
    paint(row, col, at(row, col) == '#' ? '.' : '#');
  }

  /** A copy with a piece moved to a cell, over whatever was there. */
  public Sketch withPieceAt(char piece, int row, int col) {
    char[] moved = toString().replace(piece, '.').toCharArray();
    moved[index(row, col)] = piece;
    return new Sketch(rows, cols, moved);
  }

  /** A copy with a run of rows and a run of columns cut out. */
  public Sketch without(int firstRow, int cutRows, int firstCol, int cutCols) {
    return of(
        rows - cutRows,
        cols - cutCols,
        (row, col) ->
            at(row < firstRow ? row : row + cutRows, col < firstCol ? col : col + cutCols));
  }

  /** Bit 0 of the orientation mirrors the rows, bit 1 the columns, and bit 2 swaps the two. */
  public Sketch oriented(int orientation) {
    boolean swaps = (orientation & 4) != 0;
    Sketch turned = swaps ? filled(cols, rows, '#') : filled(rows, cols, '#');
    for (int row = 0; row < rows; row++) {
      int down = (orientation & 1) == 0 ? row : rows - 1 - row;
      for (int col = 0; col < cols; col++) {
        int across = (orientation & 2) == 0 ? col : cols - 1 - col;
        turned.text[swaps ? turned.index(across, down) : index(down, across)] =
            text[index(row, col)];
      }
    }
    return turned;
  }

  /** This sketch, set in solid rock of a size that holds it. */
  public Sketch embedded(int newRows, int newCols, int top, int left) {
    Sketch rock = filled(newRows, newCols, '#');
    for (int row = 0; row < rows; row++) {
      System.arraycopy(text, index(row, 0), rock.text, rock.index(top + row, left), cols);
    }
    return rock;
  }

  /** Whether S, B and T are all there, once each. */
  public boolean isWhole() {
    return Symbols.toMaze(rows, cols, text, 0).isPresent();
  }

  /** The maze of a sketch that {@link #isWhole}. */
  public Maze toMaze() {
    return Symbols.toMaze(rows, cols, text, 0).orElseThrow();
  }

  /** The rows, each with its LF. */
  @Override
  public String toString() {
    return new String(text);
  }
}
