package pushingboxes.engine;

import java.util.Arrays;
import pushingboxes.maze.Direction;

/**
 * The inner BFS, over the walker's cells while the box stands still.
 *
 * <p>It runs only as far as each question needs, and goes on from there for the next. It takes
 * cells first in, first out and tries n, s, w, e in that order, so the first walk to reach a cell
 * is the smallest of the shortest. It marks a copy of the floor, never the grid.
 */
public final class WalkSearch implements TurnFinder {
  /** A goal that is never found: the corner of the border. */
  public static final int NOWHERE = 0;

  private static final int WIDE = 8; // with a front of so many cells, the search is in a room
  private static final int STRETCH = 64; // the JIT compiler takes up short calls soonest

  private final Grid grid;
  private final byte[] free; // the lowest bit of free[cell] = whether it is open and not yet found
  private byte[] floor; // what `free` is before a search
  // queue[i] = a cell found, as a Push, and above that the index of the cell before it on its walk
  private long[] queue = new long[1024];
  private byte[] walk = new byte[1024]; // ends with the letters of the walk last measured
  private int steps; // their number

  private int head; // the cells before this one in the queue are taken
  private int tail;
  private int box;
  private long work;

  public WalkSearch(Grid grid) {
    this.grid = grid;
    free = new byte[grid.capacity()];
  }

  @Override
  public void begin(BestRoutes routes) {
    load(grid.floor());
  }

  /** Takes the floor of the maze in the grid, or a part of it, and only reads it. */
  public void load(byte[] floor) {
    this.floor = floor;
    tail = grid.size(); // as if all were marked, so that the next start copies the floor
    work = 0;
  }

  /** Starts a search round a box, in time linear in the cells that the one before it found. */
  public void start(int from, int box) {
    // Copying is some 32 times as fast, cell for cell, and starts sooner than a loop.
    if (grid.size() <= 32 * (tail + 32)) {
      System.arraycopy(floor, 0, free, 0, grid.size());
    } else {
      for (int i = 0; i < tail; i++) {
        free[cell(i)] = 1;
      }
      free[this.box] = 1;
    }
    assert !isMarked(from) && !isMarked(box);
    this.box = box;
    free[NOWHERE] = 1;
    free[box] = 0;
    free[from] = 0;

    head = 0;
    tail = 1;
    queue[0] = Push.of(from, 0); // no step led here
  }

  @Override
  public int length(int box, int from, int to, int limit) {
    start(from, box);
    return lengthTo(to, limit);
  }

  /**
   * The length of the shortest walk to an open cell, which {@link #writeMoves} can then write;
   * {@code limit + 1} if none is that short.
   */
  public int lengthTo(int goal, int limit) {
    assert grid.isOpen(goal) && goal != box : "the walker cannot stand on " + goal;
    while (mayFind(goal, limit)) {
      advance(goal, Math.max(limit, 2 * head));
    }
    if (!isMarked(goal)) {
      return limit + 1;
    }

    int index = tail - 1;
    while (cell(index) != goal) {
      index--;
    }
    int at = walk.length;
    for (; index > 0; index = before(index)) {
      int step = Push.direction((int) queue[index]);
      assert grid.ahead(cell(before(index)), step) == cell(index) : "a leap to " + cell(index);
      assert grid.isOpen(cell(index)) && cell(index) != box : "a walk through " + cell(index);
      walk[--at] = Direction.walkLetter(step);
    }
    steps = walk.length - at;
    assert steps < tail : "a walk of " + steps + " steps repeats a cell";
    return Math.min(steps, limit + 1);
  }

  /**
   * Whether going on may find the goal within the limit. That can take a step for each of a walk,
   * so callers double the cells taken before they ask again.
   */
  public boolean mayFind(int goal, int limit) {
    return !isMarked(goal) && head < tail && (head < limit || lengthTo(cell(head), limit) < limit);
  }

  /** Takes the cells before index {@code stop}, unless it finds the goal first. */
  public void advance(int goal, int stop) {
    while (head < Math.min(tail, stop) && !isMarked(goal)) {
      if (queue.length < Math.min(tail + 4 * STRETCH, free.length)) {
        queue = Arrays.copyOf(queue, Math.min(2 * queue.length, free.length));
        walk = new byte[queue.length];
      }
      take(goal, Math.min(stop, head + STRETCH));
    }
  }

  /** As {@link #advance}, where the queue has room for all that it can find. */
  private void take(int goal, int stop) {
    byte[] free = this.free;
    long[] queue = this.queue;
    int stride = grid.stride();
    int next = head;
    int end = tail;
    // In a corridor each cell waits for the one before, unless the processor can guess the way.
    while (next != stop && (free[goal] & 1) != 0 && end - next < WIDE && next < end) {
      int cell = Push.cell((int) queue[next]);
      long from = (long) next++ << Integer.SIZE;
      if ((free[cell - stride] & 1) != 0) {
        free[cell - stride] = 0;
        queue[end++] = from | Push.of(cell - stride, Direction.NORTH);
      }
      if ((free[cell + stride] & 1) != 0) {
        free[cell + stride] = 0;
        queue[end++] = from | Push.of(cell + stride, Direction.SOUTH);
      }
      if ((free[cell - 1] & 1) != 0) {
        free[cell - 1] = 0;
        queue[end++] = from | Push.of(cell - 1, Direction.WEST);
      }
      if ((free[cell + 1] & 1) != 0) {
        free[cell + 1] = 0;
        queue[end++] = from | Push.of(cell + 1, Direction.EAST);
      }
    }
    // In a room it would guess wrong, so each neighbour is queued, and kept only if it was free.
    while (next != stop && (free[goal] & 1) != 0 && next < end) {
      int cell = Push.cell((int) queue[next]);
      long from = (long) next++ << Integer.SIZE;
      queue[end] = from | Push.of(cell - stride, Direction.NORTH);
      end += free[cell - stride] & 1;
      free[cell - stride] = 0;
      queue[end] = from | Push.of(cell + stride, Direction.SOUTH);
      end += free[cell + stride] & 1;
      free[cell + stride] = 0;
      queue[end] = from | Push.of(cell - 1, Direction.WEST);
      end += free[cell - 1] & 1;
      free[cell - 1] = 0;
      queue[end] = from | Push.of(cell + 1, Direction.EAST);
      end += free[cell + 1] & 1;
      free[cell + 1] = 0;
    }
    work += next - head;
    head = next;
    tail = end;
  }

  @Override
  public void writeMoves(byte[] letters, int at) {
    System.arraycopy(walk, walk.length - steps, letters, at, steps);
  }

  @Override
  public long work() {
    return work;
  }

  /** The number of cells found so far. They have indexes from 0, in the order of their walks. */
  public int found() {
    return tail;
  }

  /** The number of those whose neighbours have been found too. */
  public int taken() {
    return head;
  }

  public int cell(int index) {
    return Push.cell((int) queue[index]);
  }

  /** The index of the cell before this one on the walk to it. */
  public int before(int index) {
    return (int) (queue[index] >> Integer.SIZE);
  }

  /** Whether an open cell has been found, or holds the box. */
  public boolean isMarked(int cell) {
    return (free[cell] & 1) == 0;
  }
}
