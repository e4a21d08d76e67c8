package pushingboxes.batch;

import java.io.IOException;
import pushingboxes.format.MazeParser;
import pushingboxes.format.Sink;

/** The whole job: parse each maze, solve it, and print it. */
public final class Pipeline {
  private Pipeline() {}

  /**
   * Hands every answer to {@code formatter}, in order, in memory that does not grow with the input.
   * Unless the next maze is already in hand, all answers so far are delivered before it is asked
   * for. So none is held back by a wait for input, or lost to a fault in it.
   */
  public static void run(MazeParser parser, int threads, Sink formatter) throws IOException {
    try (SolverQueue solvers = new SolverQueue(threads)) {
      while (parser.hasNext()) {
        solvers.add(parser.next());
        while (solvers.isFull() || (!solvers.isEmpty() && !parser.hasNextInHand())) {
          solvers.takeSolved().writeTo(formatter);
          formatter.flush();
        }
      }
    }
  }
}
