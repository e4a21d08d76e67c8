package pushingboxes.format;

import java.io.IOException;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/** Takes solved mazes, in the order of their input. */
public interface Sink {
  void write(Maze maze, Solution solution) throws IOException;

  /** Called before the input is waited for, and when it ends for any reason. */
  default void flush() throws IOException {}
}
