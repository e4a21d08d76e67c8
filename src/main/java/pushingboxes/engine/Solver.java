package pushingboxes.engine;

import java.util.BitSet;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/**
 * Solves mazes exactly: fewest pushes, then fewest moves, then the smallest pushes in the order N,
 * S, W, E, then the smallest walks in the order n, s, w, e.
 *
 * <p>A solver keeps its working arrays, about 60 bytes for each cell of the largest maze so far,
 * and serves one thread at a time.
 */
public final class Solver {
  private Engine engine;
  private int capacity;

  /**
   * Returns the one best solution, or {@link Solution#IMPOSSIBLE}.
   *
   * @throws LimitException if the solution has too many moves
   */
  public Solution solve(Maze maze) {
    Solution solution = solveWithin(maze, Limits.MAX_MOVES);
    if (solution == null) {
      throw LimitException.over("the answer", Limits.MAX_MOVES, "moves");
    }
    return solution;
  }

  /** Whether the box can reach the target at all. O(cells), however long the answer. */
  public boolean isPossible(Maze maze) {
    return solveWithin(maze, 0) == null;
  }

  /** As {@link #solve}, but returns null, and early, if that has more than {@code maxMoves}. */
  public Solution solveWithin(Maze maze, int maxMoves) {
    if (engine == null || maze.gridSize() > capacity) {
      engine = null; // lets the old arrays go before the new ones are made
      capacity = maze.gridSize();
      engine = new Engine(capacity);
    }
    return engine.solve(maze, Math.min(maxMoves, Limits.MAX_MOVES));
  }

  /** The cells to which the box of an impossible maze can be pushed. */
  public BitSet boxReach(Maze maze) {
    solveWithin(maze, 0);
    return engine.boxReach(maze);
  }
}
