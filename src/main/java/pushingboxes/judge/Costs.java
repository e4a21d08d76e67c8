package pushingboxes.judge;

import pushingboxes.maze.Solution;
import pushingboxes.text.Words;

/** How messages give the cost of an answer. */
public final class Costs {
  private Costs() {}

  /** Such as "1 push and 3 moves". */
  static String of(long pushes, long moves) {
    return pushes + (pushes == 1 ? " push and " : " pushes and ") + Words.count(moves, "move");
  }

  /** The cost of a solution, or "Impossible.". */
  public static String of(Solution solution) {
    return solution.isPossible() ? of(solution.pushes(), solution.moves()) : solution.toString();
  }
}
