package pushingboxes.engine;

/** Small sets as masks. A set of directions has bit {@code 1 << direction} for each. */
final class Bits {
  static final int ALL_DIRECTIONS = 0b1111;

  private Bits() {}

  /** The smallest member of a set that is not empty. */
  static int first(int set) {
    return Integer.numberOfTrailingZeros(set);
  }

  /** A set without its smallest member: subtracting 1 flips the bits up to that one. */
  static int rest(int set) {
    return set & (set - 1);
  }
}
