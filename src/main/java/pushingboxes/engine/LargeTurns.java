package pushingboxes.engine;

import java.util.BitSet;
import pushingboxes.maze.LimitException;

/**
 * Finds turns in a maze so large that their searches could flood the same room again and again. It
 * changes no answer.
 *
 * <p>Each turn is closed in on from both ends. Once the turns of one group of gates have cost as
 * much as several passes over the maze, they move to a floor whose rooms are thinned. Past a limit
 * on all this searching, the maze is refused.
 */
final class LargeTurns implements TurnFinder {
  private static final int WIDEST_FRONT = 64;

  private final Grid grid;
  private final WalkerReach rock;
  private final long mostWork;
  private final TwoEndedSearch whole;
  private final WalkSearch thinned; // on the needed floor
  private final BitSet served = new BitSet(); // the gates whose turns go there
  private final BitSet settled = new BitSet(); // those for which no room was kept whole
  private byte[] needed; // the floor that the served gates need, if there are any
  private BestRoutes routes;
  private Gates gates;
  private Gates.Group due; // to be thinned for before the next search, or null
  private TurnFinder latest;
  private long work;

  /** Refuses a maze whose turns search more than {@code mostWork} cells. */
  LargeTurns(Grid grid, WalkerReach rock, long mostWork) {
    this.grid = grid;
    this.rock = rock;
    this.mostWork = mostWork;
    whole = new TwoEndedSearch(grid, WIDEST_FRONT);
    thinned = new WalkSearch(grid);
  }

  @Override
  public void begin(BestRoutes routes) {
    this.routes = routes;
    whole.begin(routes);
    served.clear();
    settled.clear();
    gates = null;
    due = null;
    work = 0;
  }

  @Override
  public int search(int box, int from, int to, int limit) {
    if (work > mostWork) {
      throw LimitException.over(
          "the walker's search",
          mostWork,
          "cells; make its rooms smaller, or the turns that cross them fewer");
    }
    if (due != null) {
      thinFor(due);
    }
    latest = served.get(box) ? thinned : whole;
    long before = latest.work();
    int length = latest.search(box, from, to, limit);
    long cost = latest.work() - before;
    work += cost;
    due = cost <= WIDEST_FRONT || settled.get(box) ? null : charge(box, cost);
    return length;
  }

  private Gates.Group charge(int gate, long cost) {
    gates = gates == null ? new Gates(grid, rock) : gates;
    return gates.charge(gate, cost);
  }

  private void thinFor(Gates.Group group) {
    BitSet cells = gates.cellsOf(group, routes);
    // A second try for the same gates starts afresh, to drop the rooms that the first kept whole.
    if (served.isEmpty() || served.intersects(cells)) {
      needed = new byte[grid.size()];
      served.clear();
      settled.clear();
    }
    // A room costs one flood for each door, so allowing two doors for each pass spent so far keeps
    // thinning within twice the cost of the searches.
    int maxDoors = (int) (2 * group.work() / grid.size());
    if (new RoomThinner(grid, thinned, needed).thinFor(cells, maxDoors)) {
      settled.or(cells);
    }
    served.or(cells);
    work += thinned.work();
    thinned.load(needed);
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
