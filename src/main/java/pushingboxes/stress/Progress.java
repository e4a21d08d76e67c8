package pushingboxes.stress;

import java.io.PrintStream;
import java.util.List;
import pushingboxes.maze.Maze;
import pushingboxes.text.Words;

/** One line of status that rewrites itself on a terminal. */
public final class Progress implements AutoCloseable {
  private static final String CLEAR_LINE = "\r\033[K";

  private final PrintStream terminal;

  /** Stays quiet if {@code terminal} is null. */
  public Progress(PrintStream terminal) {
    this.terminal = terminal;
  }

  void searching(long mazes, double seconds) {
    show(Words.grouped(mazes) + " mazes passed in " + (int) seconds + " s");
  }

  void shrinking(List<Maze> mazes) {
    int cells = mazes.stream().mapToInt(maze -> maze.rows() * maze.cols()).sum();
    show(
        "Found a failure; shrinking: "
            + Words.count(mazes.size(), "maze")
            + ", "
            + cells
            + " cells");
  }

  private void show(String status) {
    if (terminal != null) {
      terminal.print(CLEAR_LINE + status);
      terminal.flush();
    }
  }

  @Override
  public void close() {
    show("");
  }
}
