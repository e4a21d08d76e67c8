package pushingboxes.engine;

/**
 * A number of walked steps and a direction, packed in an int.
 *
 * <p>The smaller int is the better way: fewer steps, then the earlier direction. That is the whole
 * cost comparison, and the tie rule.
 */
final class Way {
  private Way() {}

  static int of(int length, int direction) {
    return length << 2 | direction;
  }

  static int length(int way) {
    return way >> 2;
  }

  static int direction(int way) {
    return way & 3;
  }

  /** The greatest length with which a way in {@code direction} is still better than {@code way}. */
  static int lengthToBeat(int way, int direction) {
    // The greatest Way below it is way - 1; taking off the direction borrows a step if it must.
    return length(way - direction - 1);
  }
}
