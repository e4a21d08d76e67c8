package pushingboxes.generate;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import pushingboxes.format.MazeParser;
import pushingboxes.maze.Maze;

/** Extreme square mazes, found by simulated annealing. None is a proven maximum. */
final class Seeds {
  static final int SMALLEST_LONG = 14;
  static final int SMALLEST_WINDING = 16;
  private static final List<Maze> ALL = read("seeds.in");

  /** 823, 1,263 and 2,289 moves. */
  static final List<Maze> LONG = ALL.subList(0, 3);

  /** 155, 182 and 244 pushes. */
  static final List<Maze> WINDING = ALL.subList(3, 6);

  /** 244 pushes, and 2,732 moves. */
  static final List<Maze> EXTREMES = ALL.subList(5, 7);

  private Seeds() {}

  private static List<Maze> read(String resource) {
    List<Maze> mazes = new ArrayList<>();
    try (InputStream in = Seeds.class.getResourceAsStream(resource)) {
      for (MazeParser parser = MazeParser.forgiving(in); parser.hasNext(); ) {
        mazes.add(parser.next());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return List.copyOf(mazes);
  }
}
