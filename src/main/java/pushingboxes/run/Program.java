package pushingboxes.run;

import java.io.IOException;
import java.io.Writer;

/** A program under test, run on one input at a time. Tests stand in for it with no process. */
public interface Program {
  /** Where to write the input of the next run. Close it before that. */
  Writer newInput() throws IOException, InterruptedException;

  /**
   * Runs on that input, for at most so many seconds and so many bytes of output.
   *
   * @throws InterruptedException after Ctrl-C
   */
  Run run(double timeout, long mostOutput) throws IOException, InterruptedException;
}
