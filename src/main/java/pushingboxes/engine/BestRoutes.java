package pushingboxes.engine;

/**
 * The graph of the routes with the fewest pushes. Its states are listed backward from the target:
 * each after all that can follow it, and so the start last. An entry of the list holds states on
 * one cell that are equally far from the target. To the later steps it is read-only.
 */
final class BestRoutes {
  private final Grid grid;
  private final PushList states = new PushList(); // by the cell that they enter
  private final char[] onward; // onward[cell] = the TurnSet that continues a best route
  private int pushes;

  BestRoutes(Grid grid) {
    this.grid = grid;
    onward = new char[grid.capacity()];
  }

  /** Keeps those of the outer search's turns that lead to the target. O(cells). */
  BestRoutes trace(char[] turns, int target, int arrivals, int fewest) {
    pushes = fewest;
    Zeros.clear(onward, grid.size());
    states.clear();
    states.add(target, arrivals);
    for (int i = 0; i < states.size(); i++) {
      traceBack(cell(i), arrivals(i), turns);
    }

    return this;
  }

  /**
   * Keeps the turns that lead to some states on a cell, and lists the new states that make them.
   */
  private void traceBack(int entered, int arrivals, char[] turns) {
    for (int left = arrivals; left != 0; left = Bits.rest(left)) {
      int to = Bits.first(left);
      int cell = grid.behind(entered, to);
      int into = TurnSet.leaving(turns[cell], to);
      assert (onward[cell] & into) == 0 : "a push was traced twice";
      states.add(cell, TurnSet.entries(into) & ~TurnSet.entries(onward[cell]));
      onward[cell] |= (char) into;
    }
  }

  int pushes() {
    return pushes;
  }

  /** The number of entries that a push leads to, which is all but that of the start. */
  int size() {
    return states.size() - 1;
  }

  int cell(int index) {
    return states.cell(index);
  }

  /** The directions in which the states of an entry have entered its cell. */
  int arrivals(int index) {
    return states.directions(index);
  }

  /** The directions that continue a best route from a state; none at the target. */
  int onward(int push) {
    return TurnSet.after(onward[Push.cell(push)], Push.direction(push));
  }

  /** Whether the walker must leave the ring for a turn that continues from an entry. */
  boolean hasFarTurn(int index) {
    int far = 0;
    for (int left = arrivals(index); left != 0; left = Bits.rest(left)) {
      int from = Bits.first(left);
      far |= onward(Push.of(cell(index), from)) & ~Neighbours.turns(grid.ring(cell(index)), from);
    }
    return far != 0;
  }
}
