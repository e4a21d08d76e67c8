package pushingboxes.engine;

import java.util.Arrays;
import pushingboxes.maze.Direction;

/**
 * The inner BFS, over the walker's cells while the box stands still.
 *
 * <p>It grows a level at a time, only as far as each question needs, and goes on from there for the
 * next. It takes cells first in, first out and tries n, s, w, e in that order, so the first walk to
 * reach a cell is the smallest of the shortest.
 */
final class WalkSearch implements TurnFinder {
  private static final int ROCK = 0;
  private static final int FREE = 1; // the only odd mark
  private static final int FOUND = 2;
  private static final int WIDE = 6; // with a front of so many cells, the search is in a room

  private final Grid grid;
  // marks[cell] = ROCK, FREE, or FOUND + 2 * the direction of the step that found it
  private final byte[] marks;
  private byte[] floor; // the marks before a search
  private int[] queue = new int[1024]; // the cells found, in the order of their walks
  private int front; // the index in the queue at which the latest level begins
  private int found; // and that at which it ends
  private int depth; // the steps to that level
  private int box;
  private int goal; // of the latest turn
  private long work;

  WalkSearch(Grid grid) {
    this.grid = grid;
    marks = new byte[grid.capacity()];
  }

  @Override
  public void begin(BestRoutes routes) {
    load(grid.floor());
  }

  /** Takes the floor of the maze in the grid, or a part of it, and only reads it. */
  void load(byte[] floor) {
    this.floor = floor;
    found = grid.size(); // as if all were marked, so that the next start copies the floor
    work = 0;
  }

  /** Starts a search round a box, in time linear in the cells that the one before it found. */
  void start(int from, int box) {
    // Copying is some 32 times as fast, cell for cell, as a loop.
    if (grid.size() <= 32 * (found + 32)) {
      System.arraycopy(floor, 0, marks, 0, grid.size());
    } else {
      for (int i = 0; i < found; i++) {
        marks[queue[i]] = FREE;
      }
      marks[this.box] = FREE;
    }
    assert marks[from] == FREE && marks[box] == FREE : "an earlier search left its marks";
    this.box = box;
    marks[box] = ROCK;
    marks[from] = FOUND;
    queue[0] = from;
    front = 0;
    found = 1;
    depth = 0;
  }

  /** Finds the next level, and tells whether it has any cell. */
  boolean grow() {
    int width = width();
    if (queue.length < Math.min(found + 4 * width, marks.length)) {
      queue = Arrays.copyOf(queue, Math.min(2 * found + 4 * width, marks.length));
    }
    int stride = grid.stride();
    int end = found;
    if (width < WIDE) {
      for (int i = front; i < found; i++) {
        int cell = queue[i];
        end = tryStep(cell - stride, Direction.NORTH, end);
        end = tryStep(cell + stride, Direction.SOUTH, end);
        end = tryStep(cell - 1, Direction.WEST, end);
        end = tryStep(cell + 1, Direction.EAST, end);
      }
    } else {
      for (int i = front; i < found; i++) {
        int cell = queue[i];
        end = tryStepBlindly(cell - stride, Direction.NORTH, end);
        end = tryStepBlindly(cell + stride, Direction.SOUTH, end);
        end = tryStepBlindly(cell - 1, Direction.WEST, end);
        end = tryStepBlindly(cell + 1, Direction.EAST, end);
      }
    }
    work += width;
    front = found;
    found = end;
    depth++;
    return end > front;
  }

  /** Queues a cell at index {@code end} if it is free, and returns the new end. */
  private int tryStep(int cell, int direction, int end) {
    if (marks[cell] != FREE) {
      return end;
    }
    marks[cell] = (byte) (FOUND + 2 * direction);
    queue[end] = cell;
    return end + 1;
  }

  /**
   * The same with no branch. In a corridor the processor guesses that branch right and runs ahead;
   * in a room it guesses wrong. So every cell is queued, and the end moves only if it was free.
   */
  private int tryStepBlindly(int cell, int direction, int end) {
    int isFree = marks[cell] & FREE;
    marks[cell] += (byte) (isFree * (FOUND + 2 * direction - FREE));
    queue[end] = cell;
    return end + isFree;
  }

  @Override
  public int search(int box, int from, int to, int limit) {
    goal = to;
    start(from, box);
    return stepsTo(to, limit);
  }

  /**
   * Returns the steps of the shortest walk to an open cell; {@code limit + 1} if none is that
   * short.
   */
  int stepsTo(int cell, int limit) {
    if (hasFound(cell)) {
      int steps = 0;
      for (int at = cell; at != queue[0]; at = before(at)) {
        steps++;
      }
      return Math.min(steps, limit + 1);
    }
    while (depth < limit && grow()) {
      if (hasFound(cell)) {
        return depth;
      }
    }
    return limit + 1;
  }

  /** Whether any walk leads to an open cell. */
  boolean reaches(int cell) {
    return hasFound(cell) || stepsTo(cell, grid.size()) <= grid.size();
  }

  /** Writes the walk to a cell that was found, so that it ends just before {@code letters[end]}. */
  void writeWalk(int to, byte[] letters, int end) {
    for (int cell = to, at = end; cell != queue[0]; cell = before(cell)) {
      letters[--at] = Direction.walkLetter(stepOnto(cell));
    }
  }

  @Override
  public void writeMoves(byte[] letters, int at) {
    writeWalk(goal, letters, at + depth);
  }

  @Override
  public long work() {
    return work;
  }

  boolean hasFound(int cell) {
    return marks[cell] >= FOUND;
  }

  /** The cell before one that was found, on the walk to it. */
  int before(int cell) {
    return grid.behind(cell, stepOnto(cell));
  }

  private int stepOnto(int cell) {
    return (marks[cell] - FOUND) >> 1;
  }

  /** The number of cells found so far. */
  int found() {
    return found;
  }

  /** One of those, in the order of their walks. */
  int cell(int index) {
    return queue[index];
  }

  /** The number of cells in the latest level, which are the last found. */
  int width() {
    return found - front;
  }

  int depth() {
    return depth;
  }
}
