package pushingboxes.generate;

import pushingboxes.engine.Solver;
import pushingboxes.maze.Direction;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Position;
import pushingboxes.maze.Sketch;
import pushingboxes.maze.Solution;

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
        Sketch sketch = Shapes.withPieces(rock, dice);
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
    if (cell < 0 || maze.symbol(cell) != '.') {
      return false;
    }
    sketch.toggle(maze.rowOf(cell), maze.colOf(cell));
    Solution other = solver.solve(sketch.toMaze());
    sketch.toggle(maze.rowOf(cell), maze.colOf(cell));
    return other.isPossible() && other.moves() < best.moves();
  }

  private static int cellAfterLongestTurn(Maze maze, Solution solution) {
    Position position = new Position(maze);
    int cell = -1;
    int longest = 4; // shorter turns leave nothing to gain
    int walked = 0;
    for (int move = 0; move < solution.moves(); move++) {
      int box = position.box();
      if (!position.move(Direction.ofLetter(solution.letter(move)))) {
        walked++;
        continue;
      }
      if (walked > longest && box != maze.box()) {
        longest = walked;
        cell = position.box();
      }
      walked = 0;
    }
    return cell;
  }
}
