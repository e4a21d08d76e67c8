package pushingboxes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import pushingboxes.support.Jvm.Result;
import pushingboxes.support.Mazes;

/** Runs command lines in this JVM. */
final class Cli {
  private Cli() {}

  static Result run(String stdin, String... args) {
    return run(Mazes.stream(stdin), args);
  }

  static Result run(InputStream stdin, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int code = Main.run(args, new Streams(stdin, out, err));
    return new Result(code, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Writes a new file in a folder, with a line break for each slash, and returns its name. */
  static String file(Path folder, String text) throws IOException {
    Path file = Files.createTempFile(folder, "", ".txt");
    return Files.writeString(file, text.replace('/', '\n')).toString();
  }
}
