package pushingboxes.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import pushingboxes.run.Program;
import pushingboxes.run.Run;

/** The program under test. Tests stand in for it with no process. */
public interface Subject {
  /** How a run went, and what it printed. */
  record Reply(Run run, String output) {}

  Reply answer(String input, double timeout) throws IOException, InterruptedException;

  static Subject of(Program program) {
    return (input, timeout) -> {
      try (Writer in = program.newInput()) {
        in.write(input);
      }
      Run run = program.run(timeout, Program.SPARE_OUTPUT);
      try (InputStream output = program.output()) {
        return new Reply(run, new String(output.readNBytes(Program.SPARE_OUTPUT), UTF_8));
      }
    };
  }
}
