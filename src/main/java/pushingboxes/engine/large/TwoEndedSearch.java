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
  private final Grid grid;
  private final int widestFront; // with more cells than this in its front, a search is flooding
  private final End forward;
  private Optional<End> spare = Optional.empty(); // most mazes never need the second search
  private byte[] distance = {}; // distance[cell] = the low bits of its steps to the goal, if found
  private int box;
  private int meeting;
  private int secondHalf; // its steps

  /** A search whose front is a whole level: all the cells that are equally far. */
  private static final class End {
    final WalkSearch search;
    int level;
    int first; // the index at which the front begins

    End(Grid grid) {
      search = new WalkSearch(grid);
    }

    /** Finishes the level in hand. */
    void settle() {
      level = 0;
      first = 0;
      for (int i = 1; i < search.found(); i++) {
        if (search.before(i) >= first) {
          first = i;
          level++;
        }
      }
      search.advance(WalkSearch.NOWHERE, first);
    }

    void grow() {
      first = search.found();
      level++;
      search.advance(WalkSearch.NOWHERE, first);
    }

    int width() {
      return search.found() - first;
    }

    /** The index of the front's first cell that the other has found, or else the index after it. */
    int firstIn(End other) {
      int index = first;
      while (index < search.found() && !other.search.isMarked(search.cell(index))) {
        index++;
      }
      return index;
    }
  }

  TwoEndedSearch(Grid grid, int widestFront) {
    this.grid = grid;
    this.widestFront = widestFront;
    forward = new End(grid);
  }

  @Override
  public void begin(BestRoutes routes) {
    load();
  }

  /** Takes the floor of the maze in the grid. */
  void load() {
    forward.search.load(grid.floor());
    if (spare.isPresent()) {
      spare.get().search.load(grid.floor());
    }
  }

  @Override
  public int length(int box, int from, int to, int limit) {
    this.box = box;
    secondHalf = 0;
    WalkSearch search = forward.search;
    search.start(from, box);
    while (search.mayFind(to, limit)) {
      if (search.found() - search.taken() > widestFront) {
        return closeIn(to, limit);
      }
      search.advance(to, 2 * search.taken() + widestFront);
    }
    return search.lengthTo(to, limit);
  }

  private int closeIn(int goal, int limit) {
    End backward = backward();
    backward.search.start(goal, box);
    backward.settle();
    forward.settle();
    End grown = backward;
    while (true) {
      if (grown == backward) {
        noteDistances(backward);
      }
      if (forward.level + backward.level > limit || grown.width() == 0) {
        return limit + 1;
      }
      if (grown.firstIn(grown == forward ? backward : forward) < grown.search.found()) {
        meeting = forward.search.cell(forward.firstIn(backward));
        secondHalf = backward.level;
        return forward.search.lengthTo(meeting, limit) + secondHalf;
      }
      grown = forward.width() < backward.width() ? forward : backward;
      grown.grow();
    }
  }

  private void noteDistances(End backward) {
    for (int i = backward.first; i < backward.search.found(); i++) {
      distance[backward.search.cell(i)] = (byte) backward.level;
    }
  }

  private End backward() {
    if (spare.isEmpty()) {
      spare = Optional.of(new End(grid));
      spare.get().search.load(grid.floor());
      distance = new byte[grid.capacity()];
    }
    return spare.get();
  }

  @Override
  public void writeMoves(byte[] letters, int start) {
    forward.search.writeMoves(letters, start);
    int cell = meeting;
    for (int step = 0; step < secondHalf; step++) {
      int direction = Direction.NORTH;
      while (!isDownhill(cell, grid.ahead(cell, direction))) {
        direction++;
      }
      letters[start + forward.level + step] = Direction.walkLetter(direction);
      cell = grid.ahead(cell, direction);
    }
  }

  private boolean isDownhill(int cell, int next) {
    return grid.isOpen(next)
        && next != box
        && backward().search.isMarked(next)
        && distance[next] == (byte) (distance[cell] - 1);
  }

  @Override
  public long work() {
    return forward.search.work() + (spare.isEmpty() ? 0 : spare.get().search.work());
  }
}
