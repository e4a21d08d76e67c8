package pushingboxes.maze;

/** Every limit on mazes and answers. */
public final class Limits {
  /** The most rows, and the most columns, that the judge uses. */
  public static final int JUDGE_SIDE = 20;

  public static final int MAX_SIDE = 200_000;
  public static final int MAX_CELLS = 4_000_000;
  public static final int MAX_MOVES = 100_000_000;

  /** The cells that the walker may search for the turns of one maze: about 10 s. */
  public static final long MAX_SEARCHED = 750_000_000;

  private Limits() {}

  public static boolean allowsSize(int rows, int cols) {
    return rows <= MAX_SIDE && cols <= MAX_SIDE && (long) rows * cols <= MAX_CELLS;
  }

  public static boolean fitsJudge(int rows, int cols) {
    return rows <= JUDGE_SIDE && cols <= JUDGE_SIDE;
  }
}
