package pushingboxes.engine;

/**
 * The graph of the routes with the fewest pushes. Its states are listed backward from the target:
 * each after all that can follow it, and so the start last. To the later steps it is read-only.
 */
public final class BestRoutes {
  private final Grid grid;
  private final PushList states;
  private final char[] onward; // onward[cell] = the TurnSet that continues a best route
  private int pushes;

  BestRoutes(Grid grid) {
    this.grid = grid;
    states = new PushList(grid.capacity());
    onward = new char[grid.capacity()];
  }

  /** Keeps those of the outer search's turns that lead to the target. O(cells). */
  BestRoutes trace(char[] turns, int target, int arrivals, int fewest) {
    pushes = fewest;
    Zeros.clear(onward, grid.size());
    states.clear();
    states.add(target, arrivals, 0, 0);
    for (int i = 0; i < states.size(); i++) {
      traceBack(states.get(i), turns);
    }
    assert size() >= pushes : "a route has a state for each push";
    return this;
  }

  private void traceBack(int push, char[] turns) {
    int cell = grid.behind(Push.cell(push), Push.direction(push));
    int into = TurnSet.leaving(turns[cell], Push.direction(push));
    states.add(cell, TurnSet.entries(into) & ~TurnSet.entries(onward[cell]), 0, 0);
    onward[cell] |= (char) into;
  }

  int pushes() {
    return pushes;
  }

  /** The number of states that a push leads to, which is all but the start. */
  public int size() {
    return states.size() - 1;
  }

  public int state(int index) {
    return states.get(index);
  }

  /** The directions that continue a best route from a state; none at the target. */
  int onward(int push) {
    return TurnSet.after(onward[Push.cell(push)], Push.direction(push));
  }

  /** Whether the walker must leave the ring to turn to one of them. */
  public boolean hasFarTurn(int push) {
    return (onward(push) & ~Neighbours.turns(grid.ring(Push.cell(push)), Push.direction(push)))
        != 0;
  }
}
