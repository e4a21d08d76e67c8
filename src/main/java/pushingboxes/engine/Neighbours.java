package pushingboxes.engine;

/**
 * What the eight cells round the box tell on their own.
 *
 * <p>A ring is a mask of the open ones, with positions numbered clockwise from 0 in the north. A
 * turn from one direction to another is the walk from behind the box for the first push to behind
 * it for the second.
 */
final class Neighbours {
  /** No turn that has to leave the ring is shorter, so one that stays on it is never beaten. */
  static final int SHORTEST_DETOUR = 6;

  /** The steps of a turn round a corner of the box that is open. */
  static final int FREE_CORNER = 2;

  // BEHIND[direction] = the position from which the walker pushes that way
  private static final int[] BEHIND = {4, 0, 2, 6};
  // TURNS[ring, from] = the directions that the walker can turn to along the ring
  private static final byte[] TURNS = new byte[256 * 4];
  // LENGTHS[ring, from, to] = the steps of such a turn
  private static final byte[] LENGTHS = new byte[256 * 16];

  static {
    for (int from = 0; from < 4; from++) {
      for (int to = 0; to < 4; to++) {
        tabulate(from, to, arc(from, to));
        tabulate(from, to, arc(to, from));
      }
    }
  }

  private Neighbours() {}

  /** Enters the turn along {@code arc} for every ring in which all of that arc is open. */
  private static void tabulate(int from, int to, int arc) {
    int length = Integer.bitCount(arc) - 1;
    // Counting up with the arc's bits held on visits each superset once.
    for (int ring = arc; ring < 256; ring = (ring + 1) | arc) {
      int entry = ring * 4 + from;
      if ((TURNS[entry] & 1 << to) == 0 || length < LENGTHS[entry * 4 + to]) {
        TURNS[entry] = (byte) (TURNS[entry] | 1 << to);
        LENGTHS[entry * 4 + to] = (byte) length;
      }
    }
  }

  /** The positions passed by turning clockwise, both ends included. */
  private static int arc(int from, int to) {
    // A run of ones as long as the arc, moved to its start; what passes bit 7 wraps round.
    int run = ((2 << ((BEHIND[to] - BEHIND[from]) & 7)) - 1) << BEHIND[from];
    return (run | run >> 8) & 255;
  }

  /** The directions with room for the walker behind the box, and for the box ahead. */
  static int pushes(int ring) {
    // Bit 0 is left if north and south are open, bit 2 if east and west; each gives two pushes.
    return (ring & ring >> 4 & 0b101) * 0b11;
  }

  /** The directions that the walker can turn to without leaving the ring, straight on included. */
  static int turns(int ring, int from) {
    return TURNS[ring * 4 + from];
  }

  /** The steps of a turn that is one of {@link #turns}. */
  static int length(int ring, int from, int to) {
    return LENGTHS[(ring * 4 + from) * 4 + to];
  }

  /** The directions whose side of the box lies across a line between two positions from ours. */
  static int across(int low, int high, int from) {
    int arc = (1 << high) - (1 << low);
    // Each direction takes the bit of its BEHIND position; all flip if ours is within.
    int within = (arc >> 4 & 1) | (arc & 1) << 1 | (arc & 4) | (arc >> 6 & 1) << 3;
    return (within ^ -(within >> from & 1)) & Bits.ALL_DIRECTIONS;
  }

  /** One position for each unbroken run of rock. */
  static int rockRuns(int ring) {
    // The rock whose anticlockwise neighbour is open.
    return ~ring & (ring << 1 | ring >> 7) & 255;
  }
}
