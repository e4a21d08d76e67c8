package pushingboxes.engine;

import java.util.BitSet;
import java.util.Optional;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/**
 * Solves mazes of any size exactly: fewest pushes, then fewest moves, then the smallest pushes in
 * the order N, S, W, E, then the smallest walks in the order n, s, w, e.
 *
 * <p>It fits a {@link TwoLevelBfs} to each maze. A solver serves one thread at a time.
 */
public final class Solver {
  private static final int JUDGE_SIZE = Maze.gridSize(Limits.JUDGE_SIDE, Limits.JUDGE_SIDE);

  // Arrays for more cells are let go after their maze, so that no maze needs heap for another.
  private static final int MOST_CELLS_KEPT = 300_000;

  private TwoLevelBfs kept = searchFor(JUDGE_SIZE);

  /**
   * Returns the one best solution, or {@link Solution#IMPOSSIBLE}.
   *
   * @throws LimitException if the solution has too many moves, or takes too much searching
   */
  public Solution solve(Maze maze) {
    Optional<Solution> solution = searchFor(maze).solve(maze, Limits.MAX_MOVES);
    if (solution.isEmpty()) {
      throw LimitException.over("the answer", Limits.MAX_MOVES, "moves");
    }
    return solution.get();
  }

  /** As {@link #solve}, but empty, and early, if that has more than {@code maxMoves}. */
  public Optional<Solution> solveWithin(Maze maze, int maxMoves) {
    return searchFor(maze).solve(maze, Math.min(maxMoves, Limits.MAX_MOVES));
  }

  /** Whether the box can reach the target at all. O(cells), however long the answer. */
  public boolean isPossible(Maze maze) {
    return solveWithin(maze, 0).isEmpty();
  }

  /** The other cells to which the box of an impossible maze can be pushed. */
  public BitSet boxReach(Maze maze) {
    return searchFor(maze).boxReach(maze);
  }

  private TwoLevelBfs searchFor(Maze maze) {
    if (maze.gridSize() > MOST_CELLS_KEPT) {
      return searchFor(maze.gridSize());
    }
    kept = kept.hasRoomFor(maze) ? kept : searchFor(maze.gridSize());
    return kept;
  }

  /** A search for mazes up to a {@link Maze#gridSize}, with the remedies that they may need. */
  public static TwoLevelBfs searchFor(int capacity) {
    if (capacity <= JUDGE_SIZE) {
      return TwoLevelBfs.plain(JUDGE_SIZE);
    }
    Grid grid = new Grid(capacity);
    WalkerReach reach = new WalkerReach(grid);
    return new TwoLevelBfs(grid, reach, new LargeTurns(grid, reach, Limits.MAX_SEARCHED));
  }
}
