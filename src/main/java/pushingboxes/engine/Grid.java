package pushingboxes.engine;

import pushingboxes.maze.Direction;
import pushingboxes.maze.Maze;

/** The maze in hand, in the form that the searches read. None of them changes it. */
public final class Grid {
  // ABOVE[three cells of the row above] = their bits in a ring, which runs the other way there
  private static final int[] ABOVE = {0, 2, 1, 3, 128, 130, 129, 131};

  private final byte[] floor; // as Maze.copyFloor gives it
  private final int[] around = new int[8]; // around[position] = the offset of that neighbour
  private final int[] offset = new int[4]; // offset[direction] = what one step adds to a cell
  private int size;
  private int stride;

  /** For mazes whose {@link Maze#gridSize} is at most {@code capacity}. */
  public Grid(int capacity) {
    floor = new byte[capacity];
  }

  public void load(Maze maze) {
    size = maze.gridSize();
    maze.copyFloor(floor);

    stride = maze.offset(Direction.SOUTH);
    offset[Direction.NORTH] = around[0] = -stride;
    offset[Direction.EAST] = around[2] = 1;
    offset[Direction.SOUTH] = around[4] = stride;
    offset[Direction.WEST] = around[6] = -1;
    around[1] = -stride + 1;
    around[3] = stride + 1;
    around[5] = stride - 1;
    around[7] = -stride - 1;
  }

  public int capacity() {
    return floor.length;
  }

  public int size() {
    return size;
  }

  /** What a step south adds to a cell. */
  int stride() {
    return stride;
  }

  public boolean isOpen(int cell) {
    return (floor[cell] & 1) != 0;
  }

  /** The grid itself, to be copied and never changed. Its lowest bits tell which cells are open. */
  public byte[] floor() {
    return floor;
  }

  public int ahead(int cell, int direction) {
    return cell + offset[direction];
  }

  /** Where the walker stands to push the box on {@code cell} in a direction. */
  public int behind(int cell, int direction) {
    return cell - offset[direction];
  }

  /** One of the eight cells round {@code cell}, as {@link Neighbours} numbers them. */
  public int neighbour(int cell, int position) {
    return cell + around[position];
  }

  /** The open ones among those eight. */
  public int ring(int cell) {
    int middle = floor[cell + 1];
    return ABOVE[floor[cell + 1 - stride] & 7]
        | (middle & 1) << 2
        | (floor[cell + 1 + stride] & 7) << 3
        | (middle & 4) << 4;
  }
}
