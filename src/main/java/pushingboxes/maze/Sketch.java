package pushingboxes.maze;

import java.util.function.IntBinaryOperator;
import java.util.function.IntSupplier;

/** A maze being drawn or edited, which may lack pieces. Outside it is rock. */
public final class Sketch {
  /** The turns and reflections that {@link #oriented} knows. */
  public static final int ORIENTATIONS = 8;

  private static final int MISSING = 0;

  private final int rows;
  private final int cols;

  private final int[] pieces; // pieces[index in Symbols.PIECES] = its cell, or MISSING
  private final byte[] floor; // as in a Maze

  private Sketch(int rows, int cols, byte[] floor, int... pieces) {
    this.rows = rows;
    this.cols = cols;
    this.floor = floor;
    this.pieces = pieces;
  }

  private static Sketch rock(int rows, int cols) {
    return new Sketch(rows, cols, new byte[Maze.gridSize(rows, cols)], MISSING, MISSING, MISSING);
  }

  /** A sketch with the symbol that a function gives for each row and column. */
  public static Sketch of(int rows, int cols, IntBinaryOperator symbolAt) {
    Sketch sketch = rock(rows, cols);
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        sketch.paint(row, col, (char) symbolAt.applyAsInt(row, col));
      }
    }
    return sketch;
  }

  /** As {@link #of}, but faster, for cells that in turn are floor for a 1 and rock for a 0. */
  public static Sketch ofFloor(int rows, int cols, IntSupplier openness) {
    Sketch sketch = rock(rows, cols);
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        sketch.floor[Maze.cell(row, col, cols)] = (byte) openness.getAsInt();
      }
    }
    return sketch;
  }

  public static Sketch of(Maze maze) {
    byte[] floor = new byte[maze.gridSize()];
    maze.copyFloor(floor);
    return new Sketch(maze.rows(), maze.cols(), floor, maze.walker(), maze.box(), maze.target());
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
    if (!contains(row, col)) {
      return '#';
    }
    int cell = Maze.cell(row, col, cols);
    int piece = pieceOn(cell);
    return piece < 0 ? Symbols.ofOpenness(floor[cell]) : Symbols.PIECES.charAt(piece);
  }

  private boolean contains(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  private int pieceOn(int cell) {
    return cell == pieces[0] ? 0 : cell == pieces[1] ? 1 : cell == pieces[2] ? 2 : -1;
  }

  public Sketch copy() {
    return new Sketch(rows, cols, floor.clone(), pieces.clone());
  }

  /** Sets a cell, unless it is outside or holds a piece, and tells whether it did. */
  public boolean paint(int row, int col, char symbol) {
    int cell = Maze.cell(row, col, cols);
    if (!contains(row, col) || pieceOn(cell) >= 0) {
      return false;
    }
    if (!Symbols.isRockOrFloor(symbol)) {
      pieces[Symbols.pieceOf(symbol)] = cell;
    }
    floor[cell] = (byte) (symbol == '#' ? 0 : 1);
    return true;
  }

  /** Turns rock to floor, or floor to rock. */
  public void toggle(int row, int col) {
    paint(row, col, at(row, col) == '#' ? '.' : '#');
  }

  /** A copy with a piece moved to a cell, over whatever was there. */
  public Sketch withPieceAt(char piece, int row, int col) {
    Sketch moved = copy();
    int there = pieceOn(Maze.cell(row, col, cols));
    if (there >= 0) {
      moved.pieces[there] = MISSING;
    }
    moved.paint(row, col, piece);
    return moved;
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
    IntBinaryOperator mirrored =
        (row, col) ->
            at(
                (orientation & 1) == 0 ? row : rows - 1 - row,
                (orientation & 2) == 0 ? col : cols - 1 - col);
    return (orientation & 4) == 0
        ? of(rows, cols, mirrored)
        : of(cols, rows, (row, col) -> mirrored.applyAsInt(col, row));
  }

  /** This sketch, set in solid rock of a size that holds it. */
  public Sketch embedded(int newRows, int newCols, int top, int left) {
    return of(newRows, newCols, (row, col) -> at(row - top, col - left));
  }

  /** Whether S, B and T are all there. */
  public boolean isWhole() {
    return pieceOn(MISSING) < 0;
  }

  /** The maze of a sketch that {@link #isWhole}. */
  public Maze toMaze() {
    return new Maze(rows, cols, floor.clone(), pieces[0], pieces[1], pieces[2]);
  }
}
