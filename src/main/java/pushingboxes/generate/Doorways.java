package pushingboxes.generate;

import java.util.BitSet;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Direction;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Position;
import pushingboxes.maze.Solution;

/** Rooms and doors, where the box must retrace its path or the walker go a long way round. */
final class Doorways {
  static final int SMALLEST_SIDE = 5;

  private static final int LONG_WAY_ROUND = 10;

  private Doorways() {}

  static Maze draw(int rows, int cols, Dice dice, Solver solver) {
    return Sampling.prefer(
        () -> Shapes.withPieces(Shapes.rooms(rows, cols, dice), dice).toMaze(),
        maze -> isDevious(maze, solver.solve(maze)));
  }

  private static boolean isDevious(Maze maze, Solution solution) {
    Position position = new Position(maze);
    BitSet left = new BitSet(); // the cells that the box has left
    int walked = 0;
    for (int move = 0; move < solution.moves(); move++) {
      int box = position.box();
      if (position.move(Direction.ofLetter(solution.letter(move)))) {
        if (left.get(position.box()) || (walked >= LONG_WAY_ROUND && !left.isEmpty())) {
          return true;
        }
        left.set(box);
        walked = 0;
      } else {
        walked++;
      }
    }
    return false;
  }
}
