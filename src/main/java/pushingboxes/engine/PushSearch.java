package pushingboxes.engine;

import java.util.Optional;
import pushingboxes.maze.Direction;

/**
 * The outer BFS, over the box: finds every route that has the fewest pushes. O(cells).
 *
 * <p>It is breadth-first on pushes made plus Manhattan distance left. A push toward the target
 * keeps that sum and any other adds 2, so each round makes all the pushes toward the target that it
 * can, and the others only if the target was not met.
 */
final class PushSearch {
  // An exclusive or with these keeps the directions toward the target, or gives the others.
  private static final int TOWARD = 0;
  private static final int AWAY = Bits.ALL_DIRECTIONS;

  private final Grid grid;
  private final WalkerReach reach;
  private final char[] turns; // turns[cell] = the TurnSet that reaches the next push soonest
  private final byte[] closed; // closed[cell] = the directions out that earlier rounds took
  private final PushList round;
  private final BestRoutes routes;
  private int targetRow;
  private int targetCol;

  PushSearch(Grid grid, WalkerReach reach) {
    this.grid = grid;
    this.reach = reach;
    turns = new char[grid.capacity()];
    closed = new byte[grid.capacity()];
    round = new PushList(grid.capacity());
    routes = new BestRoutes(grid);
  }

  /** Searches from a state. The result holds until the next search, which reuses its arrays. */
  Optional<BestRoutes> search(int start, int target) {
    int box = Push.cell(start);
    int stride = grid.stride();
    Zeros.clear(turns, grid.size());
    Zeros.clear(closed, grid.size());
    targetRow = target / stride;
    targetCol = target % stride;
    // A real push into the start state would be a useless loop.
    closed[grid.behind(box, Push.direction(start))] = (byte) (1 << Push.direction(start));
    round.clear();
    round.add(box, 1 << Push.direction(start), 0, 0);
    int pushes = Math.abs(box / stride - targetRow) + Math.abs(box % stride - targetCol);
    for (; round.size() > 0; pushes += 2) {
      approach();
      int arrivals = arrivals(target);
      if (arrivals != 0) {
        return Optional.of(routes.trace(turns, target, arrivals, pushes));
      }
      retreat();
    }
    return Optional.empty();
  }

  /** The directions in which the box has entered a cell. */
  int arrivals(int cell) {
    int arrivals = 0;
    for (int direction = 0; direction < 4; direction++) {
      arrivals |= TurnSet.exits(turns[grid.behind(cell, direction)]) & 1 << direction;
    }
    return arrivals;
  }

  /** Makes every push toward the target, from the states that this adds too. */
  private void approach() {
    for (int i = 0; i < round.size(); i++) {
      expand(round.get(i), TOWARD);
    }
  }

  /** Makes the other pushes from this round's states, which start the next round. */
  private void retreat() {
    int count = round.size();
    for (int i = 0; i < count; i++) {
      expand(round.get(i), AWAY);
    }
    for (int i = 0; i < count; i++) {
      int cell = Push.cell(round.get(i));
      closed[cell] |= (byte) TurnSet.exits(turns[cell]);
    }
    round.removeFirst(count);
  }

  /** Makes the pushes from a state that have the heading, and lists the new states. */
  private void expand(int push, int heading) {
    int cell = Push.cell(push);
    int from = Push.direction(push);
    assert grid.isOpen(cell) : "the box is in the rock at " + cell;
    assert grid.isOpen(grid.behind(cell, from)) : "the walker is in the rock behind " + cell;
    int row = cell / grid.stride();
    int south = targetRow - row;
    int east = targetCol - (cell - row * grid.stride());
    // A sign bit tells each direction with no branch.
    int toward =
        south >>> 31 << Direction.NORTH
            | -south >>> 31 << Direction.SOUTH
            | east >>> 31 << Direction.WEST
            | -east >>> 31 << Direction.EAST;
    assert toward != 0 || heading == TOWARD : "the search went on past the target " + cell;
    int ring = grid.ring(cell);
    int out = (toward ^ heading) & Neighbours.pushes(ring) & ~closed[cell];
    if ((out & ~Neighbours.turns(ring, from)) != 0) {
      out &= ~reach.cutOff(push, ring);
    }
    round.add(cell, out & ~TurnSet.exits(turns[cell]), grid.stride(), 1);
    turns[cell] |= (char) TurnSet.of(from, out);
  }
}
