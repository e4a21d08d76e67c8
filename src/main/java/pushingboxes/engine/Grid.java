package pushingboxes.engine;

import pushingboxes.maze.Direction;
import pushingboxes.maze.Maze;

/** The maze in hand, in the form that the searches read. None of them changes it. */
final class Grid {

  private final byte[] floor; // floor[cell] = 1 if it is open, and 0 if it is rock
  private final int[] around = new int[8]; // around[position] = the offset of that neighbour
  private final int[] offset = new int[4]; // offset[direction] = what one step adds to a cell
  private int size;
  private int stride;

  /** For mazes whose {@link Maze#gridSize} is at most {@code capacity}. */
  Grid(int capacity) {
    floor = new byte[capacity];
  }

  void load(Maze maze) {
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

  int capacity() {
    return floor.length;
  }

  int size() {
    return size;
  }

  /** What a step south adds to a cell. */
  int stride() {
    return stride;
  }

  boolean isOpen(int cell) {
    return floor[cell] != 0;
  }

  /** The grid itself, to be copied and never changed. */
  byte[] floor() {
    return floor;
  }

  int ahead(int cell, int direction) {
    return cell + offset[direction];
  }

  /** Where the walker stands to push the box on {@code cell} in a direction. */
  int behind(int cell, int direction) {
    return cell - offset[direction];
  }

  /** One of the eight cells round {@code cell}, as {@link Neighbours} numbers them. */
  int neighbour(int cell, int position) {
    return cell + around[position];
  }

  /** The open ones among those eight. */
  int ring(int cell) {
    return floor[cell - stride]
        | floor[cell - stride + 1] << 1
        | floor[cell + 1] << 2
        | floor[cell + stride + 1] << 3
        | floor[cell + stride] << 4
        | floor[cell + stride - 1] << 5
        | floor[cell - 1] << 6
        | floor[cell - stride - 1] << 7;
  }
}
