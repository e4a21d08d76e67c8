package pushingboxes.engine;

/**
 * Finds the walks from one side of the box to another. This is the seam behind which huge mazes
 * have remedies of their own; every finder gives the same walks.
 */
public interface TurnFinder {
  /** Starts on the maze in the grid, whose turns will be those of these routes. */
  void begin(BestRoutes routes);

  /** The length of the shortest walk round a box; {@code limit + 1} if none is that short. */
  int length(int box, int from, int to, int limit);

  /** Writes the smallest such walk, for the latest length that was within its limit. */
  void writeMoves(byte[] letters, int at);

  /** The cells searched since {@link #begin}. */
  long work();
}
