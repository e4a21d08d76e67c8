package pushingboxes.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file to write a report to. A pattern such as {@code cases/*} can name any file by accident. */
final class ReportFile {
  private static final int ENOUGH_TO_TELL = 1 << 14;

  private ReportFile() {}

  /**
   * Whether writing loses nothing: the file is new, empty, or has the form of an earlier report.
   */
  static boolean isFree(Path file, String form) throws IOException {
    if (!Files.exists(file) || Files.size(file) == 0) {
      return true;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(ENOUGH_TO_TELL), ISO_8859_1).matches(form);
    }
  }
}
