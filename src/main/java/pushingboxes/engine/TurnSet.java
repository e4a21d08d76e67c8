package pushingboxes.engine;

/**
 * A set of turns at one cell, packed in 16 bits. A turn leads from the direction in which the box
 * came to that in which it leaves, and has bit {@code 4 * from + to}.
 */
final class TurnSet {
  private static final int COLUMN = 0x1111; // one direction out, for each direction in

  private TurnSet() {}

  static int of(int from, int directionsOut) {
    return directionsOut << (4 * from);
  }

  /** The directions out after one direction in. */
  static int after(int turns, int from) {
    return turns >> (4 * from) & Bits.ALL_DIRECTIONS;
  }

  /** Those of the turns that leave in one direction. */
  static int leaving(int turns, int to) {
    return turns & COLUMN << to;
  }

  /** The directions out of any turn: the four rows folded into one. */
  static int exits(int turns) {
    int halves = turns | turns >> 8;
    return (halves | halves >> 4) & Bits.ALL_DIRECTIONS;
  }

  /** The directions in of any turn: each row folded into its lowest bit, and those gathered. */
  static int entries(int turns) {
    int halves = turns | turns >> 2;
    // The product has copies of bits 0, 4, 8 and 12 side by side at bits 12 to 15.
    return (((halves | halves >> 1) & COLUMN) * 0x1248) >> 12 & Bits.ALL_DIRECTIONS;
  }
}
