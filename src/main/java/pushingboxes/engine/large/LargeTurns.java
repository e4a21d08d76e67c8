package pushingboxes.engine.large;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pushingboxes.engine.BestRoutes;
import pushingboxes.engine.Grid;
import pushingboxes.engine.TurnFinder;
import pushingboxes.engine.WalkSearch;
import pushingboxes.maze.LimitException;

/**
 * Finds turns in a maze so large that their searches could flood the same room again and again.
 *
 * <p>Each turn is closed in on from both ends. Once the turns of one group of gates have cost as
 * much as several passes over the maze, they move to a floor whose rooms are thinned. Past a limit
 * on all this searching, the maze is refused.
 */
public final class LargeTurns implements TurnFinder {
  private static final int WIDEST_FRONT = 64;
  private static final int PASSES_BEFORE_THINNING = 2;
  private static final int SPARE_WORK = 50_000; // spares small mazes, where no flood is long
  private static final int RETHINNING = 4;

  private final Grid grid;
  private final long mostWork;
  private final TwoEndedSearch whole;
  private final Set<Gates.Group> served = new LinkedHashSet<>();
  private Optional<BestRoutes> routes = Optional.empty();
  private Map<Integer, Gates.Group> groups = Map.of(); // by gate, once searching has grown dear
  private Optional<WalkSearch> thinned = Optional.empty(); // on all that the served groups need
  private TurnFinder latest;
  private long work;

  /** Refuses a maze whose turns search more than {@code mostWork} cells. */
  public LargeTurns(Grid grid, long mostWork) {
    this.grid = grid;
    this.mostWork = mostWork;
    whole = new TwoEndedSearch(grid, WIDEST_FRONT);
    latest = whole;
  }

  @Override
  public void begin(BestRoutes routes) {
    this.routes = Optional.of(routes);
    whole.begin(routes);
    served.clear();
    groups = Map.of();
    work = 0;
  }

  @Override
  public int length(int box, int from, int to, int limit) {
    if (work > mostWork) {
      throw LimitException.over(
          "the walker's search",
          mostWork,
          "cells; make its rooms smaller, or the turns that cross them fewer");
    }
    if (groups.isEmpty() && work > passes(1)) {
      groups = Gates.of(grid, routes.orElseThrow());
    }
    if (!groups.containsKey(box)) {
      return search(whole, box, from, to, limit);
    }
    Gates.Group group = groups.get(box);
    if (group.work > Math.max(passes(PASSES_BEFORE_THINNING), RETHINNING * group.workWhenThinned)
        && !group.isThin) {
      thin(group);
    }
    long before = work;
    int length =
        search(served.contains(group) ? thinned.orElseThrow() : whole, box, from, to, limit);
    group.work += work - before;
    return length;
  }

  private int search(TurnFinder finder, int box, int from, int to, int limit) {
    long before = finder.work();
    int length = finder.length(box, from, to, limit);
    work += finder.work() - before;
    latest = finder;
    return length;
  }

  private long passes(long count) {
    return count * grid.size() + SPARE_WORK;
  }

  // A room costs one flood for each door, so allowing two doors for each pass spent so far keeps
  // thinning within twice the cost of the searches. It is tried again as they go on.
  private void thin(Gates.Group group) {
    WalkSearch search = thinned.isPresent() ? thinned.get() : new WalkSearch(grid);
    thinned = Optional.of(search);
    RoomThinner thinner = new RoomThinner(grid, search);
    group.needed = thinner.neededBy(group.cells, (int) (2 * group.work / grid.size()));
    group.isThin = thinner.thinnedAll();
    group.workWhenThinned = group.work;
    work += search.work();
    served.add(group);
    byte[] floor = new byte[grid.size()];
    for (Gates.Group each : served) {
      for (int cell = each.needed.nextSetBit(0);
          cell >= 0;
          cell = each.needed.nextSetBit(cell + 1)) {
        floor[cell] = 1;
      }
    }
    search.load(floor);
  }

  @Override
  public void writeMoves(byte[] letters, int at) {
    latest.writeMoves(letters, at);
  }

  @Override
  public long work() {
    return work;
  }
}
