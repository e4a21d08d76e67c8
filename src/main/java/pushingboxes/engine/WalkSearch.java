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
  private static final int NOT_TAKEN = -1;
  private static final int STRETCH = 64; // the cells taken between two looks at the queue's room

  private final Grid grid;
  private final byte[] free; // free[cell] = 1 if open and not yet found
  private final int[] walk; // walk[cell] = the Way to it, with its last step, once it is taken
  private int[] queue = new int[1024]; // the cells found, each with the step that entered it
  private int head; // the cells before this one in the queue are taken
  private int tail;
  private int box;
  private int goal;
  private long work;

  public WalkSearch(Grid grid) {
    this.grid = grid;
    free = new byte[grid.capacity()];
    walk = new int[grid.capacity()];
  }

  @Override
  public void begin(BestRoutes routes) {
    load();
  }

  /** Takes the floor of the maze in the grid. */
  public void load() {
    grid.copyFloor(free);
    tail = 0;
    work = 0;
  }

  /** Fills in a run of cells, between a load and the first search after it. */
  public void fill(int from, int to) {
    assert tail == 0;
    Arrays.fill(free, from, to, (byte) 0);
  }

  /** Starts a search round a box, in time linear in the cells that the one before it found. */
  public void start(int from, int box) {
    if (tail > 0) {
      for (int i = 0; i < tail; i++) {
        free[Push.cell(queue[i])] = 1;
      }
      free[this.box] = 1;
    }
    assert free[from] == 1 && free[box] == 1;
    this.box = box;
    free[box] = 0;
    free[from] = 0;
    for (int direction = 0; direction < 4; direction++) {
      walk[grid.behind(box, direction)] = NOT_TAKEN;
    }
    // The start counts as entered from the south, after a walk of length -1.
    walk[grid.behind(from, Direction.NORTH)] = NOT_TAKEN;
    head = 0;
    tail = 1;
    queue[0] = Push.of(from, Direction.NORTH);
  }

  @Override
  public int length(int box, int from, int to, int limit) {
    start(from, box);
    return lengthTo(to, limit);
  }

  /**
   * The length of the shortest walk to a side of the box; {@code limit + 1} if none is that short.
   */
  public int lengthTo(int side, int limit) {
    goal = side;
    boolean more = walk[side] == NOT_TAKEN;
    while (more) {
      more = advance(side, limit, STRETCH);
    }
    return walk[side] == NOT_TAKEN ? limit + 1 : Math.min(limit + 1, Way.length(walk[side]));
  }

  /**
   * Takes up to {@code count} cells, none further than {@code limit}, and stops after {@code side}.
   * Tells whether only the count stopped it.
   */
  public boolean advance(int side, int limit, int count) {

    makeRoom(count);
    int[] queue = this.queue;
    int stride = grid.stride();
    int next = head;
    int end = tail;
    int left = count;
    int cell = -1;
    while (next < end && cell != side && left-- != 0) {
      int way = wayTo(queue[next]);
      if (Way.length(way) > limit) {
        break;
      }
      cell = Push.cell(queue[next++]);
      walk[cell] = way;
      int north = free[cell - stride];
      int south = free[cell + stride];
      int west = free[cell - 1];
      int east = free[cell + 1];
      free[cell - stride] = 0;
      free[cell + stride] = 0;
      free[cell - 1] = 0;
      free[cell + 1] = 0;
      // Each neighbour is queued, and kept only if it was free: no branch to mispredict.
      queue[end] = Push.of(cell - stride, Direction.NORTH);
      end += north;
      queue[end] = Push.of(cell + stride, Direction.SOUTH);
      end += south;
      queue[end] = Push.of(cell - 1, Direction.WEST);
      end += west;
      queue[end] = Push.of(cell + 1, Direction.EAST);
      end += east;
    }
    work += next - head;
    head = next;
    tail = end;
    return left < 0;
  }

  private int wayTo(int entry) {
    int step = Push.direction(entry);
    return Way.of(Way.length(walk[grid.behind(Push.cell(entry), step)]) + 1, step);
  }

  private void makeRoom(int count) {
    int needed = Math.min(tail + 4 * count, free.length);
    if (needed > queue.length) {
      queue = Arrays.copyOf(queue, Math.min(2 * needed, free.length));
    }
  }

  @Override
  public void writeMoves(byte[] letters, int at) {
    writeMoves(goal, letters, at);
  }

  /** Writes the walk to a cell whose length is known, and returns the index after it. */
  public int writeMoves(int to, byte[] letters, int at) {
    int end = at + lengthOf(to);
    int cell = to;
    for (int i = end - 1; i >= at; i--) {
      letters[i] = Direction.walkLetter(Way.direction(walk[cell]));
      cell = previous(cell);
    }
    return end;
  }

  @Override
  public long work() {
    return work;
  }

  /** The cells found so far. The last {@link #front} of them are not yet taken. */
  public int found() {
    return tail;
  }

  public int found(int index) {
    return Push.cell(queue[index]);
  }

  public int front() {
    return tail - head;
  }

  /** Whether an open cell has been found, or holds the box. */
  public boolean isMarked(int cell) {
    return free[cell] == 0;
  }

  /** Makes the lengths of the front's cells known too. */
  public void measureFront() {
    for (int i = head; i < tail; i++) {
      walk[found(i)] = wayTo(queue[i]);
    }
  }

  public int lengthOf(int cell) {
    return Way.length(walk[cell]);
  }

  /** The cell before this one on the walk to it. */
  public int previous(int cell) {
    return grid.behind(cell, Way.direction(walk[cell]));
  }
}
