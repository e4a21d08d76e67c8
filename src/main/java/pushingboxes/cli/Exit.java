package pushingboxes.cli;

import java.io.IOException;
import pushingboxes.format.InputException;
import pushingboxes.maze.LimitException;
import pushingboxes.run.ExitCodes;
import pushingboxes.text.Causes;

/** How a command ends: the exit codes, and one line for whatever stopped it. */
final class Exit {
  static final int OK = 0;
  static final int FAILURE = 1;
  static final int USAGE = 2;
  static final int TESTLIB_FAIL = 3;
  static final int KATTIS_ACCEPT = 42;
  static final int KATTIS_REJECT = 43;
  static final String PREFIX = "pushing-boxes: ";

  private Exit() {}

  /** Adds the input's name to a fault of that input. */
  static IOException faultIn(String operand, Exception fault) {
    String separator = fault instanceof InputException ? ":" : ": ";
    return new IOException(Streams.nameOf(operand) + separator + fault.getMessage(), fault);
  }

  static int after(Throwable failure, String prefix, int code, Streams streams) {
    if (failure instanceof StandardOutput.ClosedPipeException) {
      return OK;
    }
    if (failure instanceof InterruptedException) {
      return ExitCodes.CTRL_C;
    }
    streams.say(prefix + describe(failure));
    return code;
  }

  static String describe(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "out of memory; give Java a larger heap, as in java -Xmx512m -jar pushing-boxes.jar";
    }
    boolean expected = failure instanceof IOException || failure instanceof LimitException;
    return expected ? Causes.of((Exception) failure) : "internal error: " + failure;
  }
}
