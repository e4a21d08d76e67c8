package pushingboxes.engine;

import java.util.BitSet;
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
  private final PushList round = new PushList(); // its pushes, by the cell that they leave
  private final BestRoutes routes;
  private int targetRow;
  private int targetCol;

  PushSearch(Grid grid, WalkerReach reach) {
    this.grid = grid;
    this.reach = reach;
    turns = new char[grid.capacity()];
    closed = new byte[grid.capacity()];
    routes = new BestRoutes(grid);
  }

  /** Searches from a state. The result holds until the next search, which reuses its arrays. */
  Optional<BestRoutes> search(int start, int target) {
    int box = Push.cell(start);
    int stride = grid.stride();
    assert box != target : "the box starts on the target, " + target;
    Zeros.clear(turns, grid.size());
    Zeros.clear(closed, grid.size());
    targetRow = target / stride;
    targetCol = target % stride;
    round.clear();
    // The start counts as a push already made, since a real one into it would be a useless loop.
    round.add(grid.behind(box, Push.direction(start)), 1 << Push.direction(start));
    closed[round.cell(0)] = (byte) round.directions(0);
    int pushes = Math.abs(box / stride - targetRow) + Math.abs(box % stride - targetCol);
    for (; round.size() > 0; pushes += 2) {
      expandAll(TOWARD, Integer.MAX_VALUE); // from the states that this adds too
      int arrivals = arrivals(target);
      if (arrivals != 0) {
        return Optional.of(routes.trace(turns, target, arrivals, pushes));
      }
      assert pushes < 4 * grid.size() : "a route repeats a state, at " + pushes;
      int count = round.size();
      expandAll(AWAY, count); // these start the next round
      for (int i = 0; i < round.size(); i++) {
        closed[round.cell(i)] |= (byte) round.directions(i);
      }
      round.removeFirst(count);
    }
    return Optional.empty();
  }

  /** The directions in which the box has entered a cell. */
  private int arrivals(int cell) {
    return arrival(cell, Direction.NORTH)
        | arrival(cell, Direction.SOUTH)
        | arrival(cell, Direction.WEST)
        | arrival(cell, Direction.EAST);
  }

  private int arrival(int cell, int direction) {
    return TurnSet.exits(turns[grid.behind(cell, direction)]) & 1 << direction;
  }

  /** The cells that the latest search has pushed the box onto. */
  BitSet entered() {
    BitSet cells = new BitSet(grid.size());
    for (int cell = 0; cell < grid.size(); cell++) {
      for (int left = TurnSet.exits(turns[cell]); left != 0; left = Bits.rest(left)) {
        cells.set(grid.ahead(cell, Bits.first(left)));
      }
    }
    return cells;
  }

  /** Expands the states that the round's first entries lead to. */
  private void expandAll(int heading, int entries) {
    // One flat loop, since an inner one over each entry's directions would be mispredicted.
    int done = 0; // of this entry's directions
    for (int i = 0; i < Math.min(entries, round.size()); ) {
      int left = round.directions(i) & ~done;
      int from = Bits.first(left);
      expand(grid.ahead(round.cell(i), from), from, heading);
      int last = (Bits.rest(left) - 1) >> 31; // all ones if none is left, and else 0
      i -= last;
      done = (done | 1 << from) & ~last;
    }
  }

  /** Makes the pushes from a state that have the heading, and lists those that are new. */
  private void expand(int cell, int from, int heading) {
    assert grid.isOpen(cell) && grid.isOpen(grid.behind(cell, from))
        : "no room for a push " + from + " onto " + cell;
    int row = cell / grid.stride();
    int south = targetRow - row;
    int east = targetCol - (cell - row * grid.stride());
    // A sign bit tells each direction with no branch.
    int toward =
        south >>> 31 << Direction.NORTH
            | -south >>> 31 << Direction.SOUTH
            | east >>> 31 << Direction.WEST
            | -east >>> 31 << Direction.EAST;
    assert toward != 0 || heading == TOWARD : "the search went on past the target, " + cell;
    int ring = grid.ring(cell);
    int out = (toward ^ heading) & Neighbours.pushes(ring) & ~closed[cell];
    if ((out & ~Neighbours.turns(ring, from)) != 0) {
      out &= ~reach.cutOff(Push.of(cell, from), ring);
    }
    assert (TurnSet.after(turns[cell], from) & out) == 0 : "a state was expanded twice at " + cell;
    round.add(cell, out & ~TurnSet.exits(turns[cell]));
    turns[cell] |= (char) TurnSet.of(from, out);
  }
}
