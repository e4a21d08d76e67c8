package pushingboxes.run;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * How one run of a program went.
 *
 * @param exitCode meaningful only if the program ended by itself
 * @param seconds at least the time limit, if it was stopped at that
 * @param flooded whether it wrote more than a run may
 * @param errors the lines of its standard error, fit to print; of many, the first and the last
 * @param output its standard output, until the next run
 */
public record Run(
    int exitCode,
    double seconds,
    boolean flooded,
    List<String> errors,
    long errorBytes,
    Output output) {
  /** Bytes that can be read again. */
  public interface Output {
    InputStream open() throws IOException;
  }

  /** Stands for the run that once wrote a file. */
  public static Run thatWrote(Path file) {
    return new Run(0, 0, false, List.of(), 0, () -> Files.newInputStream(file));
  }
}
