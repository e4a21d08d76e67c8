package pushingboxes.engine.large;

import java.util.Optional;
import pushingboxes.engine.BestRoutes;
import pushingboxes.engine.Grid;
import pushingboxes.engine.TurnFinder;
import pushingboxes.engine.WalkSearch;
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
  private static final int NO_CELL = 0; // on the border, so never found

  private final Grid grid;
  private final int widestFront; // with more cells than this in its front, a search is flooding
  private final WalkSearch forward;
  private Optional<WalkSearch> spare = Optional.empty(); // most mazes never need the second search
  private int box;
  private int goal;
  private int meeting;

  TwoEndedSearch(Grid grid, int widestFront) {
    this.grid = grid;
    this.widestFront = widestFront;
    forward = new WalkSearch(grid);
  }

  @Override
  public void begin(BestRoutes routes) {
    load();
  }

  /** Takes the floor of the maze in the grid. */
  void load() {
    forward.load();
    if (spare.isPresent()) {
      spare.get().load();
    }
  }

  @Override
  public int length(int box, int from, int to, int limit) {
    this.box = box;
    goal = to;
    meeting = to;
    forward.start(from, box);
    while (forward.advance(to, limit, widestFront)) {
      if (forward.front() > widestFront) {
        return closeIn(limit);
      }
    }
    return forward.lengthTo(to, limit);
  }

  private int closeIn(int limit) {
    // Finishing the level in hand leaves a front whose cells are all equally far.
    int level = forward.lengthOf(forward.found(forward.found() - forward.front() - 1));
    int length = forward.lengthTo(goal, level);
    if (length <= level) {
      return length;
    }
    WalkSearch backward = backward();
    backward.start(goal, box);
    meeting = firstInBoth(backward, forward);
    for (; meeting == NO_CELL; length++) {
      WalkSearch narrower = forward.front() < backward.front() ? forward : backward;
      if (length >= limit || narrower.front() == 0) {
        return limit + 1;
      }
      narrower.advance(NO_CELL, limit, narrower.front());
      meeting = firstInBoth(narrower, narrower == forward ? backward : forward);
    }
    meeting = firstInBoth(forward, backward);
    forward.measureFront();
    backward.measureFront();
    return Math.min(length, limit + 1);
  }

  private WalkSearch backward() {
    if (spare.isEmpty()) {
      spare = Optional.of(new WalkSearch(grid));
      spare.get().load();
    }
    return spare.get();
  }

  /** The first cell of one search's front that the other has found. */
  private static int firstInBoth(WalkSearch one, WalkSearch other) {
    for (int i = one.found() - one.front(); i < one.found(); i++) {
      if (other.isMarked(one.found(i))) {
        return one.found(i);
      }
    }
    return NO_CELL;
  }

  @Override
  public void writeMoves(byte[] letters, int start) {
    int at = forward.writeMoves(meeting, letters, start);
    for (int cell = meeting; cell != goal; ) {
      int direction = Direction.NORTH;
      while (!isDownhill(cell, grid.ahead(cell, direction))) {
        direction++;
      }
      letters[at++] = Direction.walkLetter(direction);
      cell = grid.ahead(cell, direction);
    }
  }

  private boolean isDownhill(int cell, int next) {
    WalkSearch backward = backward();
    return grid.isOpen(next)
        && next != box
        && backward.isMarked(next)
        && backward.lengthOf(next) < backward.lengthOf(cell);
  }

  @Override
  public long work() {
    return forward.work() + (spare.isEmpty() ? 0 : spare.get().work());
  }
}
