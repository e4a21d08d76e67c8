package pushingboxes.engine;

import java.util.Arrays;

/**
 * The inner question: can the walker get round the box? It is answered without searching for the
 * way.
 *
 * <p>Two sides of the box split its ring into two arcs. If one mass of rock, joined at edges or
 * corners, touches both arcs, it closes a loop with the box that has one side within and one
 * without. Otherwise the walker can follow the edge of the rock from one side to the other. A mass
 * is labelled when first asked about, so all calls on one maze take O(cells) and O(1) each besides.
 */
final class WalkerReach {
  private static final int BORDER = -1;

  private final Grid grid;
  private final int[] mass; // mass[rock] = a cell of its mass, BORDER, or 0 if not yet labelled
  private int[] members = new int[1024]; // the mass being labelled
  private boolean prepared; // whether `mass` is this maze's; many mazes never ask

  WalkerReach(Grid grid) {
    this.grid = grid;
    mass = new int[grid.capacity()];
  }

  /** Forgets the labels, for a new maze in the grid. */
  void reset() {
    prepared = false;
  }

  /** The directions whose side of the box lies across a loop of rock from the walker's. */
  int cutOff(int push, int ring) {
    int cell = Push.cell(push);
    int runs = Neighbours.rockRuns(ring);
    int cut = 0;
    for (int left = runs; left != 0; left = Bits.rest(left)) {
      int position = Bits.first(left);
      int label = massOf(grid.neighbour(cell, position));
      for (int earlier = runs & ~left; earlier != 0; earlier = Bits.rest(earlier)) {
        if (label == mass[grid.neighbour(cell, Bits.first(earlier))]) {
          cut |= Neighbours.across(Bits.first(earlier), position, Push.direction(push));
        }
      }
    }
    return cut;
  }

  /** A number that is the same for two cells of rock exactly if they are of one mass. */
  int massOf(int rock) {
    if (!prepared) {
      labelBorder();
    }
    return mass[rock] != 0 ? mass[rock] : label(rock);
  }

  private void labelBorder() {
    Zeros.clear(mass, grid.size());
    for (int col = 0; col < grid.stride(); col++) {
      mass[col] = BORDER;
      mass[grid.size() - 1 - col] = BORDER;
    }
    for (int cell = grid.stride(); cell < grid.size(); cell += grid.stride()) {
      mass[cell] = BORDER;
    }
    prepared = true;
  }

  /** Floods from a rock, and stops early if it meets the border's mass. */
  private int label(int rock) {
    mass[rock] = rock;
    members[0] = rock;
    int count = 1;
    for (int next = 0; next < count; next++) {
      if (count + 8 > members.length) {
        members = Arrays.copyOf(members, 2 * count);
      }
      for (int rocks = ~grid.ring(members[next]) & 255; rocks != 0; rocks = Bits.rest(rocks)) {
        int neighbour = grid.neighbour(members[next], Bits.first(rocks));
        if (mass[neighbour] == BORDER) {
          while (count > 0) {
            mass[members[--count]] = BORDER;
          }
          return BORDER;
        }
        if (mass[neighbour] == 0) {
          members[count++] = neighbour;
          mass[neighbour] = rock;
        }
      }
    }
    return rock;
  }
}
