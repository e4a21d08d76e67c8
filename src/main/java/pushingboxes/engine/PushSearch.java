package pushingboxes.engine;

import java.util.BitSet;
import java.util.Optional;
import pushingboxes.maze.Direction;

/**
 * The outer BFS, over the box: finds every route that has the fewest pushes. O(cells).
 *
 * <p>It is breadth-first on pushes made plus Manhattan distance left. A push toward the target
 * keeps that sum and any other adds 2, so a push toward the target joins this round, and any other
 * the next.
 */
final class PushSearch {
  private final Grid grid;
  private final WalkerReach reach;
  private final char[] turns; // turns[cell] = the TurnSet made there, except for closed pushes
  private final byte[] closed; // closed[cell] = the directions out that earlier rounds took
  private final PushList round = new PushList(); // its pushes, by the cell that they leave
  private final PushList nextRound = new PushList();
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

    Zeros.clear(turns, grid.size());
    Zeros.clear(closed, grid.size());
    targetRow = target / stride;
    targetCol = target % stride;
    round.clear();
    nextRound.clear();
    // The start counts as a push already made, since a real one into it would be a useless loop.
    round.add(grid.behind(box, Push.direction(start)), 1 << Push.direction(start));
    closed[round.cell(0)] = (byte) round.directions(0);
    int pushes = Math.abs(box / stride - targetRow) + Math.abs(box % stride - targetCol);
    for (; round.size() > 0; pushes += 2) {
      expandAll();
      int arrivals = arrivals(target);
      if (arrivals != 0) {
        return Optional.of(routes.trace(turns, target, arrivals, pushes));
      }

      close(round);
      close(nextRound);
      round.takeOver(nextRound);
    }
    return Optional.empty();
  }

  private void close(PushList made) {
    for (int i = 0; i < made.size(); i++) {
      closed[made.cell(i)] |= (byte) made.directions(i);
    }
  }

  /** The directions in which the box has entered a cell. */
  private int arrivals(int cell) {
    int arrivals = 0;
    for (int direction = 0; direction < 4; direction++) {
      arrivals |= TurnSet.exits(turns[grid.behind(cell, direction)]) & 1 << direction;
    }
    return arrivals;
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

  /** Expands the states that the round's pushes lead to, those that this adds included. */
  private void expandAll() {
    for (int i = 0; i < round.size(); i++) {
      for (int left = round.directions(i); left != 0; left = Bits.rest(left)) {
        expand(grid.ahead(round.cell(i), Bits.first(left)), Bits.first(left));
      }
    }
  }

  /** Makes the pushes from a state, and lists those that are new. */
  private void expand(int cell, int from) {
    int ring = grid.ring(cell);
    int out = Neighbours.pushes(ring) & ~closed[cell];
    if ((out & ~Neighbours.turns(ring, from)) != 0) {
      out &= ~reach.cutOff(Push.of(cell, from), ring);
    }
    assert (TurnSet.after(turns[cell], from) & out) == 0 : "a state was expanded twice";
    int fresh = out & ~TurnSet.exits(turns[cell]);
    int toward = towardTarget(cell);
    round.add(cell, fresh & toward);
    nextRound.add(cell, fresh & ~toward);
    turns[cell] |= (char) TurnSet.of(from, out);
  }

  /** The directions that bring the box on a cell nearer to the target. */
  private int towardTarget(int cell) {
    int row = cell / grid.stride();
    int col = cell - row * grid.stride();
    return (targetRow < row ? 1 << Direction.NORTH : 0)
        | (targetRow > row ? 1 << Direction.SOUTH : 0)
        | (targetCol < col ? 1 << Direction.WEST : 0)
        | (targetCol > col ? 1 << Direction.EAST : 0);
  }
}
