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
      int push = routes.state(i);
      int onward = routes.onward(push);
      int ring = grid.ring(Push.cell(push));
      int near = onward & Neighbours.turns(ring, Push.direction(push));
      int way = onward == 0 ? 0 : Way.of(cap, 0);
      way = Math.min(way, alongRing(push, ring, near, Direction.NORTH));
      way = Math.min(way, alongRing(push, ring, near, Direction.SOUTH));
      way = Math.min(way, alongRing(push, ring, near, Direction.WEST));
      way = Math.min(way, alongRing(push, ring, near, Direction.EAST));
      best[push] = near == onward ? way : searchForBetter(push, onward & ~near, way);
    }
    return this;
  }

  private int alongRing(int push, int ring, int near, int to) {
    int steps = Neighbours.length(ring, Push.direction(push), to) + stepsAfter(Push.cell(push), to);
    return Way.of(steps, to) | (~near >> to & 1) << RULED_OUT;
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
