package pushingboxes.engine;

import java.util.BitSet;

/**
 * Tells which gates have cost enough to be thinned for. A gate is a cell of the best routes where a
 * turn leaves the ring.
 *
 * <p>The gates that touch the same two masses of rock form a group. They lie in a row between those
 * masses, so each room that they cut off has few of their doors. Nearly every cell can be a gate,
 * so costs are added up in a table of fixed size, and a group is listed only once it is due. Groups
 * that share a slot just come due sooner.
 */
final class Gates {
  /** The gates that touch two masses, and the cells searched for them. */
  record Group(int oneMass, int otherMass, long work) {}

  private static final int SLOT_BITS = 12;
  private static final int PASSES_BEFORE_THINNING = 2;
  private static final int SPARE_WORK = 50_000; // spares small mazes, where no flood is long
  private static final int RETHINNING = 4; // a group is due again at so many times the work

  private final Grid grid;
  private final WalkerReach rock;
  private final long[] work = new long[1 << SLOT_BITS]; // work[slot] = the cells searched
  private final long[] lastDue = new long[1 << SLOT_BITS]; // and that work when it last came due
  private final int[] masses = new int[4]; // those round the gate in hand

  Gates(Grid grid, WalkerReach rock) {
    this.grid = grid;
    this.rock = rock;
  }

  /**
   * Adds the cost of a turn to each group of its gate. Returns the dearest that is now due, or
   * null.
   */
  Group charge(int gate, long cost) {
    Group dearest = null;
    int count = findMasses(gate);
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < i; j++) {
        int slot =
            Long.hashCode(
                    Math.min(masses[i], masses[j]) * 0x9E3779B97F4A7C15L
                        + Math.max(masses[i], masses[j]))
                & (work.length - 1);
        work[slot] += cost;
        if (work[slot] > PASSES_BEFORE_THINNING * (long) grid.size() + SPARE_WORK
            && work[slot] > RETHINNING * lastDue[slot]) {
          lastDue[slot] = work[slot];
          if (dearest == null || work[slot] > dearest.work()) {
            dearest = new Group(masses[i], masses[j], work[slot]);
          }
        }
      }
    }
    return dearest;
  }

  /** The cells of a group. O(cells). */
  BitSet cellsOf(Group group, BestRoutes routes) {
    BitSet cells = new BitSet();
    for (int i = 0; i < routes.size(); i++) {
      int count = routes.hasFarTurn(i) ? findMasses(routes.cell(i)) : 0;
      if (isAmong(group.oneMass(), count) && isAmong(group.otherMass(), count)) {
        cells.set(routes.cell(i));
      }
    }
    return cells;
  }

  /** Lists the different masses round a cell, and returns their number. */
  private int findMasses(int cell) {
    int count = 0;
    for (int runs = Neighbours.rockRuns(grid.ring(cell)); runs != 0; runs = Bits.rest(runs)) {
      int mass = rock.massOf(grid.neighbour(cell, Bits.first(runs)));
      if (!isAmong(mass, count)) {
        masses[count++] = mass;
      }
    }
    return count;
  }

  private boolean isAmong(int mass, int count) {
    for (int i = 0; i < count; i++) {
      if (masses[i] == mass) {
        return true;
      }
    }
    return false;
  }
}
