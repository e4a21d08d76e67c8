package pushingboxes.batch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pushingboxes.engine.Solver;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/** Consecutive mazes that one thread solves in one go. */
final class Chunk {
  // Longer answers are left to the delivering thread, so that cells bound the answers held too.
  private static final int MOVES_PER_CELL = 32;
  private static final int CELLS_PER_OBJECT = 64; // what a maze weighs besides its grid

  final List<Maze> mazes = new ArrayList<>();
  int cells;

  void add(Maze maze) {
    mazes.add(maze);
    cells += maze.gridSize() + CELLS_PER_OBJECT;
  }

  /** A solution for each maze, or empty for those that are left to the delivering thread. */
  List<Optional<Solution>> solve(Solver solver) {
    List<Optional<Solution>> solutions = new ArrayList<>(mazes.size());
    try {
      for (int left = mazes.size(); left > 0; left--) {
        solveNext(solver, solutions);
      }
    } catch (LimitException e) {
      // That thread meets the limit again, after it has delivered the answers before it.
      solutions.addAll(Collections.nCopies(mazes.size() - solutions.size(), Optional.empty()));
    }
    return solutions;
  }

  private void solveNext(Solver solver, List<Optional<Solution>> solutions) {
    Maze maze = mazes.get(solutions.size());
    solutions.add(solver.solveWithin(maze, MOVES_PER_CELL * maze.gridSize()));
  }
}
