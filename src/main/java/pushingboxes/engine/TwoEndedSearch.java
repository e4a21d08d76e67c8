package pushingboxes.engine;

import pushingboxes.maze.Direction;

/**
 * Finds a turn from both ends, once a search from one end starts to flood. That saves a walk that
 * only dips into a large room.
 *
 * <p>The two searches grow a level at a time, the narrower first, until they meet. The first cell
 * of the forward front that both have found ends the smallest first half, since a BFS finds cells
 * in the order of their walks. The smallest second half goes downhill in the order n, s, w, e.
 */
final class TwoEndedSearch implements TurnFinder {
  private static final int NONE = -1;

  private final Grid grid;
  private final int widestFront; // with more cells than this in its front, a search is flooding
  private final WalkSearch forward;
  private final WalkSearch backward;
  private final byte[] distance; // distance[cell] = the low bits of its steps to the goal, if found
  private int meeting;
  private int secondHalf; // its steps

  TwoEndedSearch(Grid grid, int widestFront) {
    this.grid = grid;
    this.widestFront = widestFront;
    forward = new WalkSearch(grid);
    backward = new WalkSearch(grid);
    distance = new byte[grid.capacity()];
  }

  @Override
  public void begin(BestRoutes routes) {
    forward.begin(routes);
    backward.begin(routes);
  }

  @Override
  public int search(int box, int from, int to, int limit) {
    forward.start(from, box);
    while (!forward.hasFound(to)) {
      if (forward.width() > widestFront) {
        backward.start(to, box);
        return closeIn(limit);
      }
      if (forward.depth() >= limit || !forward.grow()) {
        return limit + 1;
      }
    }
    meeting = to;
    secondHalf = 0;
    return forward.depth();
  }

  private int closeIn(int limit) {
    WalkSearch grown = backward;
    while (true) {
      if (grown == backward) {
        noteDistances();
      }
      if (firstShared(grown) != NONE) {
        meeting = firstShared(forward);
        secondHalf = backward.depth();
        return forward.depth() + secondHalf;
      }
      grown = forward.width() < backward.width() ? forward : backward;
      if (forward.depth() + backward.depth() >= limit || !grown.grow()) {
        return limit + 1;
      }
    }
  }

  private void noteDistances() {
    for (int i = backward.found() - backward.width(); i < backward.found(); i++) {
      distance[backward.cell(i)] = (byte) backward.depth();
    }
  }

  /** The first cell in the front of one search that the other has found too. */
  private int firstShared(WalkSearch search) {
    WalkSearch other = search == forward ? backward : forward;
    for (int i = search.found() - search.width(); i < search.found(); i++) {
      if (other.hasFound(search.cell(i))) {
        return search.cell(i);
      }
    }
    return NONE;
  }

  @Override
  public void writeMoves(byte[] letters, int start) {
    forward.writeWalk(meeting, letters, start + forward.depth());
    int cell = meeting;
    for (int step = 0; step < secondHalf; step++) {
      int direction = Direction.NORTH;
      while (!isDownhill(cell, grid.ahead(cell, direction))) {
        direction++;
      }
      letters[start + forward.depth() + step] = Direction.walkLetter(direction);
      cell = grid.ahead(cell, direction);
    }
  }

  private boolean isDownhill(int cell, int next) {
    return backward.hasFound(next) && distance[next] == (byte) (distance[cell] - 1);
  }

  @Override
  public long work() {
    return forward.work() + backward.work();
  }
}
