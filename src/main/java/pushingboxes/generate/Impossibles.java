package pushingboxes.generate;

import pushingboxes.engine.Solver;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;

/** Mazes with no solution, for each of the reasons that there are. */
final class Impossibles {
  private enum Reason {
    BOX_IN_CORNER,
    BOX_ALONG_WALL,
    WALKER_SHUT_IN,
    TARGET_SHUT_IN,
    NO_ROOM_TO_PUSH_IN,
    NO_WAY_ROUND
  }

  private Impossibles() {}

  static Maze draw(int rows, int cols, Dice dice, Solver solver) {
    while (true) {
      Sketch sketch = Shapes.addPieces(Shapes.scatter(rows, cols, dice.below(20), dice), dice);
      spoil(sketch, Reason.values()[dice.below(Reason.values().length)], dice);
      Maze maze = sketch.toMaze();
      if (!solver.isPossible(maze)) {
        return maze;
      }
    }
  }

  private static void spoil(Sketch sketch, Reason reason, Dice dice) {
    Maze maze = sketch.toMaze();
    int row = maze.rowOf(maze.box());
    int col = maze.colOf(maze.box());
    int beside = dice.chance(50) ? 1 : -1;
    switch (reason) {
      case BOX_IN_CORNER -> {
        sketch.paint(row + beside, col, '#');
        sketch.paint(row, col + (dice.chance(50) ? 1 : -1), '#');
      }
      case BOX_ALONG_WALL -> fillRow(sketch, row + beside);
      case WALKER_SHUT_IN -> surround(sketch, maze, maze.walker(), 1);
      case TARGET_SHUT_IN -> surround(sketch, maze, maze.target(), 1);
      case NO_ROOM_TO_PUSH_IN -> surround(sketch, maze, maze.target(), 2);
      case NO_WAY_ROUND -> fillRow(sketch, row);
    }
  }

  private static void fillRow(Sketch sketch, int row) {
    for (int col = 0; col < sketch.cols(); col++) {
      sketch.paint(row, col, '#');
    }
  }

  private static void surround(Sketch sketch, Maze maze, int cell, int distance) {
    for (int away = -distance; away <= distance; away += 2 * distance) {
      sketch.paint(maze.rowOf(cell) + away, maze.colOf(cell), '#');
      sketch.paint(maze.rowOf(cell), maze.colOf(cell) + away, '#');
    }
  }
}
