package pushingboxes.stress;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeParser;
import pushingboxes.maze.Maze;
import pushingboxes.support.Jvm;

/** Programs that are hard to run, whatever their answers. */
public final class Misbehaving {
  private Misbehaving() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    switch (args[0]) {
      case "endless" -> {
        while (!System.out.checkError()) {
          System.out.print("e".repeat(1 << 16));
        }
      }
      case "noisy" -> {
        System.err.print("debug\n".repeat(500_000));
        solve(0);
      }
      case "slow" -> solve(150);
      case "parent" -> {
        Process child = new ProcessBuilder(Jvm.testMain(Misbehaving.class, "child")).start();
        Files.writeString(Path.of(args[1]), String.valueOf(child.pid()));
        child.waitFor();
      }
      default -> Thread.sleep(60_000);
    }
  }

  /** Answers correctly, but takes its time over all but the smallest mazes. */
  private static void solve(int millis) throws IOException, InterruptedException {
    MazeParser parser = MazeParser.forgiving(System.in);
    int number = 0;
    while (parser.hasNext()) {
      Maze maze = parser.next();
      Thread.sleep(maze.rows() * maze.cols() > 12 ? millis : 0);
      System.out.print("Maze #" + ++number + "\n" + new Solver().solve(maze) + "\n\n");
    }
  }
}
