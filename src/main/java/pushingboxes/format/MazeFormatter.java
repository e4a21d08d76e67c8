package pushingboxes.format;

import java.util.List;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;

/** Writes mazes in the judge's exact format. */
public final class MazeFormatter {
  /** The line that ends an input. */
  public static final String END = "0 0\n";

  private MazeFormatter() {}

  /** One maze: its header and its rows. */
  public static String text(Maze maze) {
    return maze.rows() + " " + maze.cols() + "\n" + Sketch.of(maze);
  }

  /** A whole input. */
  public static String input(List<Maze> mazes) {
    StringBuilder input = new StringBuilder();
    for (Maze maze : mazes) {
      input.append(text(maze));
    }
    return input.append(END).toString();
  }
}
