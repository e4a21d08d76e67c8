package pushingboxes.engine;

/**
 * A cell and the direction in which it was entered, packed in an int.
 *
 * <p>For the box this is a whole state of the puzzle, since after a push the walker stands right
 * behind it.
 */
final class Push {
  private Push() {}

  static int of(int cell, int direction) {
    return cell << 2 | direction;
  }

  static int cell(int push) {
    return push >> 2;
  }

  static int direction(int push) {
    return push & 3;
  }
}
