package pushingboxes.engine;

/** Finds the walks from one side of the box to another. Every finder gives the same walks. */
interface TurnFinder {
  /** Starts on the maze in the grid, whose turns will be those of these routes. */
  void begin(BestRoutes routes);

  /**
   * Returns the steps of the shortest walk round a box; {@code limit + 1} if none is that short.
   */
  int search(int box, int from, int to, int limit);

  /** Writes the smallest such walk, if the latest search was within its limit. */
  void writeMoves(byte[] letters, int at);

  /** The cells searched since {@link #begin}. */
  long work();
}
