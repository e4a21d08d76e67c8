package pushingboxes.engine;

import pushingboxes.maze.Direction;

/** For each state on the best routes, the fewest steps still to walk. */
final class WalkCosts {
  // The bit that puts a Way beyond every real one, so that a minimum passes it by with no branch.
  private static final int RULED_OUT = 30;

  private final Grid grid;
  private final TurnMemo turns;
  private final int[] best; // best[push] = the Way on: steps still to walk, and the next push

  WalkCosts(Grid grid, TurnMemo turns) {
    this.grid = grid;
    this.turns = turns;
    best = new int[4 * grid.capacity()];
  }

  /**
   * Prices every state but the start. A cost of {@code cap} or more is recorded as {@code cap}, and
   * no search is spent on it or on what leads only to it. The result holds until the next call.
   */
  WalkCosts price(BestRoutes routes, int cap) {
    assert Way.of(cap, 0) < 1 << (RULED_OUT - 1);
    for (int i = 0; i < routes.size(); i++) {
      priceStates(routes, routes.cell(i), routes.arrivals(i), cap);
    }
    return this;
  }

  private void priceStates(BestRoutes routes, int cell, int arrivals, int cap) {
    assert grid.isOpen(cell) && arrivals != 0 : "no state " + arrivals + " on " + cell;
    int ring = grid.ring(cell);
    // Those that no best route takes are stale, and ruled out below.
    int north = stepsAfter(cell, Direction.NORTH);
    int south = stepsAfter(cell, Direction.SOUTH);
    int west = stepsAfter(cell, Direction.WEST);
    int east = stepsAfter(cell, Direction.EAST);
    int left = arrivals;
    do {
      int from = Bits.first(left);
      int push = Push.of(cell, from);
      int onward = routes.onward(push);
      int near = onward & Neighbours.turns(ring, from);
      int way = onward == 0 ? 0 : Way.of(cap, 0);
      way = Math.min(way, alongRing(from, ring, near, Direction.NORTH, north));
      way = Math.min(way, alongRing(from, ring, near, Direction.SOUTH, south));
      way = Math.min(way, alongRing(from, ring, near, Direction.WEST, west));
      way = Math.min(way, alongRing(from, ring, near, Direction.EAST, east));
      best[push] = near == onward ? way : searchForBetter(push, onward & ~near, way);
      assert Way.length(best[push]) <= cap : "the state " + push + " costs over " + cap;
      left = Bits.rest(left);
    } while (left != 0);
  }

  private int alongRing(int from, int ring, int near, int to, int after) {
    return Way.of(Neighbours.length(ring, from, to) + after, to) | (~near >> to & 1) << RULED_OUT;
  }

  /** The table has gone first, so that most searches are skipped and the others cut short. */
  private int searchForBetter(int push, int far, int known) {
    int way = known;
    for (int left = far; left != 0; left = Bits.rest(left)) {
      int to = Bits.first(left);
      int after = stepsAfter(Push.cell(push), to);
      int limit = Way.lengthToBeat(way, to) - after;
      if (limit >= Neighbours.SHORTEST_DETOUR) {
        way = Math.min(way, Way.of(turns.length(push, to, limit) + after, to));
      }
    }
    return way;
  }

  /** The steps still to walk once the box on {@code cell} has been pushed in a direction. */
  int stepsAfter(int cell, int direction) {
    return Way.length(best[Push.of(grid.ahead(cell, direction), direction)]);
  }

  /** The best Way on from a state. */
  int after(int push) {
    return best[push];
  }
}
