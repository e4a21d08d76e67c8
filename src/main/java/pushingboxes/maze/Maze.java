package pushingboxes.maze;

/**
 * An immutable maze.
 *
 * <p>The grid is one flat array with a border of rock, so a cell is an int, a step is an offset and
 * nothing checks for the edge. One column of rock is both the east border of a row and the west
 * border of the next.
 */
public final class Maze {
  private final int rows;
  private final int cols;
  private final byte[] floor; // floor[cell] = 1 if it is open, and 0 if it is rock
  private final int walker;
  private final int box;
  private final int target;

  /**
   * Takes over {@code floor}, which must have {@link #gridSize} entries and rock on its border. The
   * walker, the box and the target must be on three different open cells.
   */
  Maze(int rows, int cols, byte[] floor, int walker, int box, int target) {
    assert floor.length == gridSize(rows, cols)
        && (floor[walker] & floor[box] & floor[target]) == 1;
    assert walker != box && walker != target && box != target;
    this.rows = rows;
    this.cols = cols;
    this.floor = floor;
    this.walker = walker;
    this.box = box;
    this.target = target;
  }

  /** The length of the flat array, border included. */
  public static int gridSize(int rows, int cols) {
    return (rows + 2) * (cols + 1) + 1;
  }

  public int gridSize() {
    return floor.length;
  }

  /** The cell at a row and column, both from 0, in a maze of {@code cols} columns. */
  public static int cell(int row, int col, int cols) {
    return (row + 1) * (cols + 1) + col + 1;
  }

  public int cell(int row, int col) {
    return cell(row, col, cols);
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  /** Rows times columns. */
  public int cells() {
    return rows * cols;
  }

  public int walker() {
    return walker;
  }

  public int box() {
    return box;
  }

  public int target() {
    return target;
  }

  /** From 0; -1 on the north border. */
  public int rowOf(int cell) {
    return cell / (cols + 1) - 1;
  }

  /** From 0; -1 on the east and west borders. */
  public int colOf(int cell) {
    return cell % (cols + 1) - 1;
  }

  /** What one step in a direction adds to a cell. */
  public int offset(int direction) {
    int length = direction < Direction.WEST ? cols + 1 : 1;
    return direction == Direction.NORTH || direction == Direction.WEST ? -length : length;
  }

  public boolean isOpen(int cell) {
    return openness(cell) != 0;
  }

  /** 1 if open and 0 if rock, for loops that cannot afford a branch. */
  int openness(int cell) {
    return floor[cell];
  }

  /** Whether a box on {@code cell} has floor on two opposite sides, as any push needs. */
  public boolean hasRoomToPushFrom(int cell) {
    return (isOpen(cell - 1) && isOpen(cell + 1))
        || (isOpen(cell - cols - 1) && isOpen(cell + cols + 1));
  }

  /** Whether two open cells in a line lead to {@code cell}, for the walker and the box. */
  public boolean hasRoomToPushOnto(int cell) {
    return hasRoom(cell, 1)
        || hasRoom(cell, -1)
        || hasRoom(cell, cols + 1)
        || hasRoom(cell, -cols - 1);
  }

  private boolean hasRoom(int cell, int step) {
    return isOpen(cell + step) && isOpen(cell + 2 * step);
  }

  /** Copies the grid to the start of {@code into}: a 1 for each open cell, and a 0 for rock. */
  public void copyFloor(byte[] into) {
    System.arraycopy(floor, 0, into, 0, floor.length);
  }
}
