package pushingboxes.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import pushingboxes.run.Program;
import pushingboxes.run.Run;

/** The program under test. Tests stand in for it with no process. */
public interface Subject {
  /** How a run went, and what it printed. */
  record Reply(Run run, String output) {}

  Reply answer(String input, double timeout) throws IOException, InterruptedException;

  static Subject of(Program program) {
    return (input, timeout) -> {
      Run run =
          program.run(
              new ByteArrayInputStream(input.getBytes(UTF_8)), timeout, Program.SPARE_OUTPUT);
      try (InputStream output = program.output()) {
        return new Reply(run, new String(output.readNBytes(Program.SPARE_OUTPUT), UTF_8));
      }
    };
  }
}
