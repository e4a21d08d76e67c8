package pushingboxes.engine;

/** For each state on the best routes, the fewest steps still to walk. */
final class WalkCosts {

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
   *
   * @param oldCap 0 for new routes; else the cap before, under which the costs are exact already
   */
  WalkCosts price(BestRoutes routes, int oldCap, int cap) {
    for (int i = 0; i < routes.size(); i++) {
      priceStates(routes, i, oldCap, cap);
    }
    return this;
  }

  private void priceStates(BestRoutes routes, int entry, int oldCap, int cap) {
    int ring = grid.ring(routes.cell(entry));
    for (int left = routes.arrivals(entry); left != 0; left = Bits.rest(left)) {
      int push = Push.of(routes.cell(entry), Bits.first(left));
      if (oldCap == 0 || Way.length(best[push]) == oldCap) {
        best[push] = bestWay(push, ring, routes.onward(push), cap);
      }
    }
  }

  /** The cheapest of the directions that lead on from a state. At the target there are none. */
  private int bestWay(int push, int ring, int onward, int cap) {
    int cell = Push.cell(push);
    int from = Push.direction(push);

    int near = onward & Neighbours.turns(ring, from);
    int way = Way.of(onward == 0 ? 0 : cap, 0);
    for (int left = near; left != 0; left = Bits.rest(left)) {
      int to = Bits.first(left);
      way = Math.min(way, Way.of(Neighbours.length(ring, from, to) + stepsAfter(cell, to), to));
    }
    // The table has gone first, so that most searches are skipped and the others cut short.
    for (int left = onward & ~near; left != 0; left = Bits.rest(left)) {
      int to = Bits.first(left);
      int after = stepsAfter(cell, to);
      int limit = Way.lengthToBeat(way, to) - after;
      if (limit >= Neighbours.SHORTEST_DETOUR) {
        way = Math.min(way, Way.of(turns.search(push, to, limit) + after, to));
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
