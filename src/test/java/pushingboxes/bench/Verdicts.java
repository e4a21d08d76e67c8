package pushingboxes.bench;

import java.io.IOException;
import java.nio.file.Path;
import pushingboxes.support.Jvm;

/** The jobs that time stress, with its default options, on compiled programs that have one flaw. */
final class Verdicts {
  private static final String SOURCE = "src/test/resources/flawed.c";

  private final Path folder;

  Verdicts(Path folder) {
    this.folder = folder;
  }

  Job[] jobs() throws IOException, InterruptedException {
    return new Job[] {
      job("No output", "NO_OUTPUT", "WA"),
      job("A debug line", "DEBUG_LINE", "WA"),
      job("No blank lines, up to the first word", "NO_BLANK_LINE", "PE").untilItPrints(),
      job("A wrong answer on small mazes", "WRONG_ON_SMALL", "WA"),
      job("Answers cut at 400 letters", "WRONG_ON_LONG", "WA"),
      job("An endless loop on impossible mazes", "ENDLESS_LOOP", "TLE"),
      job("Right, but too slow", "SLOW", "TLE")
    };
  }

  private Job job(String label, String flaw, String verdict)
      throws IOException, InterruptedException {
    String program = folder.resolve(flaw).toString();
    if (new ProcessBuilder("cc", "-O2", "-D" + flaw, "-o", program, SOURCE)
            .inheritIO()
            .start()
            .waitFor()
        != 0) {
      throw new IOException("cannot compile " + SOURCE);
    }
    return new Job(label, Jvm.command("-jar", Jvm.JAR, "stress", "--", program), Path.of(SOURCE))
        .exitingWith(1)
        .startingWith(verdict);
  }
}
