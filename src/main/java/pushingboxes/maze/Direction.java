package pushingboxes.maze;

/** The four directions, numbered in the order of the tie rule. */
public final class Direction {
  public static final int NORTH = 0;
  public static final int SOUTH = 1;
  public static final int WEST = 2;
  public static final int EAST = 3;

  private static final byte[] WALKS = {'n', 's', 'w', 'e'};
  private static final byte[] PUSHES = {'N', 'S', 'W', 'E'};

  private Direction() {}

  public static int opposite(int direction) {
    return direction ^ 1;
  }

  public static byte walkLetter(int direction) {
    return WALKS[direction];
  }

  public static byte pushLetter(int direction) {
    return PUSHES[direction];
  }

  /** The direction of a move's letter, in either case, or -1 for any other character. */
  public static int ofLetter(int letter) {
    for (int direction = NORTH; direction <= EAST; direction++) {
      if (letter == WALKS[direction] || letter == PUSHES[direction]) {
        return direction;
      }
    }
    return -1;
  }

  /** Whether a move's letter is that of a push. */
  public static boolean isPush(int letter) {
    return letter < 'a';
  }
}
