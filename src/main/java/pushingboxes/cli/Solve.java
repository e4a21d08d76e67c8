package pushingboxes.cli;

import java.io.IOException;
import java.io.InputStream;
import pushingboxes.batch.Pipeline;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.format.InputException;
import pushingboxes.format.MazeParser;
import pushingboxes.maze.LimitException;

/** Runs the pipeline on files, free of picocli. */
final class Solve {
  private Solve() {}

  static int defaultThreads() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** Prints what a run for each file would, up to the first that is bad. */
  static void files(String[] files, boolean costs, int threads, Streams streams)
      throws IOException {
    for (String file : files) {
      try (InputStream in = streams.open(file)) {
        MazeParser parser = MazeParser.forgiving(in);
        Pipeline.run(parser, threads, new AnswerFormatter(streams.out(), costs));
        if (parser.leftTextUnread()) {
          noteUnreadText(file, streams);
        }
      } catch (InputException | LimitException e) {
        throw Exit.faultIn(file, e);
      }
    }
  }

  static void noteUnreadText(String file, Streams streams) {
    streams.say(
        Exit.PREFIX
            + Streams.nameOf(file)
            + ": stopped at 0 0, as the judge does; the text after it was not read");
  }
}
