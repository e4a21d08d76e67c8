package pushingboxes.cli;

import java.io.IOException;
import pushingboxes.format.InputException;
import pushingboxes.maze.LimitException;
import pushingboxes.text.Causes;

/** Turns whatever stopped a command into one line and an exit code. */
final class Failures {
  static final String PREFIX = "pushing-boxes: ";

  private Failures() {}

  /** Adds the input's name to a fault of that input. */
  static IOException in(String operand, Exception fault) {
    String separator = fault instanceof InputException ? ":" : ": ";
    return new IOException(Streams.nameOf(operand) + separator + fault.getMessage(), fault);
  }

  static int report(Throwable failure, String prefix, int code, Streams streams) {
    if (failure instanceof StandardOutput.ClosedPipeException) {
      return Exit.OK;
    }
    streams.say(prefix + describe(failure));
    return code;
  }

  static String describe(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "out of memory; give Java a larger heap, as in java -Xmx512m -jar pushing-boxes.jar";
    }
    if (failure instanceof InterruptedException) {
      return "interrupted";
    }
    boolean expected = failure instanceof IOException || failure instanceof LimitException;
    return expected ? Causes.of((Exception) failure) : "internal error: " + failure;
  }
}
