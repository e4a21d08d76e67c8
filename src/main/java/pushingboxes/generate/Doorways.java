package pushingboxes.generate;

import java.util.BitSet;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.maze.Stage;

/** Rooms and doors, where the box must retrace its path or the walker go a long way round. */
final class Doorways {
  static final int SMALLEST_SIDE = 5;

  private static final int LONG_WAY_ROUND = 10;

  private Doorways() {}

  static Maze draw(int rows, int cols, Dice dice, Solver solver) {
    return Sampling.prefer(
        () -> Shapes.addPieces(Shapes.rooms(rows, cols, dice), dice).toMaze(),
        maze -> isDevious(maze, solver.solve(maze)));
  }

  private static boolean isDevious(Maze maze, Solution solution) {
    BitSet left = new BitSet(); // the cells that the box has left
    for (Stage stage : Stage.allOf(maze, solution)) {
      if (left.get(stage.to()) || (stage.walked() >= LONG_WAY_ROUND && !left.isEmpty())) {
        return true;
      }
      left.set(stage.from());
    }
    return false;
  }
}
