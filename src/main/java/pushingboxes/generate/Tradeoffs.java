package pushingboxes.generate;

import java.util.Optional;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;
import pushingboxes.maze.Solution;
import pushingboxes.maze.Stage;

/** Mazes in which more pushes would take fewer moves. */
final class Tradeoffs {
  static final int SMALLEST_SIDE = 7;

  private static final int PIECE_TRIES = 20;

  private Tradeoffs() {}

  static Sketch draw(int rows, int cols, Dice dice, Solver solver) {
    int height = Math.min(rows, Limits.JUDGE_SIDE);
    int width = Math.min(cols, Limits.JUDGE_SIDE);
    while (true) {
      Sketch rock = Shapes.scatter(height, width, dice.between(12, 25), dice);
      for (int i = 0; i < PIECE_TRIES; i++) {
        Sketch sketch = Shapes.addPieces(rock.copy(), dice);
        if (disagrees(sketch, solver)) {
          return Shapes.embed(sketch, rows, cols, dice);
        }
      }
    }
  }

  // An answer to the maze with one more rock is legal without it too. If it has fewer moves than
  // the best, it must have more pushes. The rock goes where the longest turn sends the box.
  private static boolean disagrees(Sketch sketch, Solver solver) {
    Maze maze = sketch.toMaze();
    Solution best = solver.solve(maze);
    int cell = cellAfterLongestTurn(maze, best);
    if (cell < 0 || sketch.at(maze.rowOf(cell), maze.colOf(cell)) != '.') {
      return false;
    }
    sketch.toggle(maze.rowOf(cell), maze.colOf(cell));
    Optional<Solution> shorter = solver.solveWithin(sketch.toMaze(), best.moves() - 1);
    sketch.toggle(maze.rowOf(cell), maze.colOf(cell));
    return shorter.isPresent() && shorter.get().isPossible();
  }

  private static int cellAfterLongestTurn(Maze maze, Solution solution) {
    int cell = -1;
    int longest = 4; // shorter turns leave nothing to gain
    for (Stage stage : Stage.allOf(maze, solution)) {
      if (stage.walked() > longest && stage.from() != maze.box()) {
        longest = stage.walked();
        cell = stage.to();
      }
    }
    return cell;
  }
}
