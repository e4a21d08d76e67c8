package pushingboxes.engine;

import java.util.BitSet;
import java.util.Optional;
import pushingboxes.engine.large.LargeTurns;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/**
 * Solves mazes of any size exactly: fewest pushes, then fewest moves, then the smallest pushes in
 * the order N, S, W, E, then the smallest walks in the order n, s, w, e.
 *
 * <p>It fits a {@link TwoLevelBfs} to each maze, and is the only class that names {@code
 * engine.large}. A solver serves one thread at a time.
 */
public final class Solver {
  private static final int JUDGE_SIZE = Maze.gridSize(Limits.JUDGE_SIDE, Limits.JUDGE_SIDE);

  // Arrays for more cells are let go after their maze, so that no maze needs heap for another.
  private static final int MOST_CELLS_KEPT = 300_000;

  private TwoLevelBfs kept = build(JUDGE_SIZE);
  private int capacity = JUDGE_SIZE;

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
    if (maze.gridSize() <= capacity) {
      return kept;
    }
    boolean keeps = maze.gridSize() <= MOST_CELLS_KEPT;
    kept = build(JUDGE_SIZE); // lets the old arrays go before the new ones are made
    capacity = JUDGE_SIZE;
    TwoLevelBfs search = build(maze.gridSize());
    if (keeps) {
      kept = search;
      capacity = maze.gridSize();
    }
    return search;
  }

  private static TwoLevelBfs build(int cells) {
    Grid grid = new Grid(cells);
    return new TwoLevelBfs(
        grid,
        cells > JUDGE_SIZE ? new LargeTurns(grid, Limits.MAX_SEARCHED) : new WalkSearch(grid));
  }
}
