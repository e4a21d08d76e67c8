package pushingboxes.format;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Symbols;

/** Writes mazes in the judge's exact format. */
public final class MazeFormatter {
  /** The line that ends an input. */
  public static final String END = "0 0\n";

  private MazeFormatter() {}

  /** One maze: its header and its rows. */
  public static byte[] bytes(Maze maze) {
    byte[] header = (maze.rows() + " " + maze.cols() + "\n").getBytes(StandardCharsets.US_ASCII);
    byte[] text = Arrays.copyOf(header, header.length + Symbols.length(maze.rows(), maze.cols()));
    Symbols.writeRows(maze, text, header.length);
    return text;
  }

  public static String text(Maze maze) {
    return new String(bytes(maze), StandardCharsets.US_ASCII);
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
