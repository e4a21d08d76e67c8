package pushingboxes.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pushingboxes.text.Words;

/** The two ends of a program's standard error. A sanitizer puts its finding first; most, last. */
final class Excerpt {
  private static final int LINES_AT_EACH_END = 5;
  private static final int BYTES_AT_EACH_END = 4096;

  private Excerpt() {}

  static List<String> of(Path file) throws IOException {
    long size = Files.size(file);
    if (size == 0) {
      return List.of();
    }
    String text;
    try (InputStream in = Files.newInputStream(file)) {
      text = new String(in.readNBytes(BYTES_AT_EACH_END), UTF_8);
      long skipped = Math.max(size - 2 * BYTES_AT_EACH_END, 0);
      in.skipNBytes(skipped);
      text += (skipped > 0 ? "\n...\n" : "") + new String(in.readNBytes(BYTES_AT_EACH_END), UTF_8);
    }
    List<String> lines = new ArrayList<>(text.strip().lines().map(Words::quotable).toList());
    if (lines.size() > 2 * LINES_AT_EACH_END + 1) {
      lines.subList(LINES_AT_EACH_END, lines.size() - LINES_AT_EACH_END).clear();
      lines.add(LINES_AT_EACH_END, "...");
    }
    return lines;
  }
}
