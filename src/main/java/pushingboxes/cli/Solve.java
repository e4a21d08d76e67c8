package pushingboxes.cli;

import java.io.IOException;
import java.io.InputStream;
import pushingboxes.batch.Batch;
import pushingboxes.batch.FormatterSink;
import pushingboxes.batch.Sink;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.format.InputException;
import pushingboxes.maze.LimitException;

/** The main job, free of picocli. */
final class Solve {
  private Solve() {}

  static int defaultThreads() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** Prints what a run for each file would, up to the first that is bad. */
  static int run(String[] files, boolean costs, int threads, Streams streams) throws IOException {
    Batch batch = new Batch(threads);
    for (String file : files) {
      if (into(
          new FormatterSink(new AnswerFormatter(streams.out(), costs)), file, batch, streams)) {
        noteUnreadText(file, streams);
      }
    }
    return Exit.OK;
  }

  /** Solves a file into a sink, and tells whether text was left behind its {@code 0 0}. */
  static boolean into(Sink sink, String file, Batch batch, Streams streams) throws IOException {
    try (InputStream in = streams.open(file)) {
      return batch.run(in, sink);
    } catch (InputException | LimitException e) {
      throw Failures.in(file, e);
    }
  }

  static void noteUnreadText(String file, Streams streams) {
    streams.say(
        Failures.PREFIX
            + Streams.nameOf(file)
            + ": stopped at 0 0, as the judge does; the text after it was not read");
  }
}
