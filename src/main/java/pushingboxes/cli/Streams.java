package pushingboxes.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import pushingboxes.text.Words;

/** What a command reads and writes, so that tests need no process. */
record Streams(InputStream in, OutputStream out, OutputStream err) {
  /** The operand that stands for standard input. */
  static final String STDIN = "-";

  static Streams ofProcess() {
    return new Streams(
        new StandardInput(),
        new StandardOutput(FileDescriptor.out),
        new StandardOutput(FileDescriptor.err));
  }

  InputStream open(String operand) throws IOException {
    try {
      return operand.equals(STDIN) ? in : new FileInputStream(operand);
    } catch (FileNotFoundException e) {
      requireReadableName(operand);
      throw e;
    }
  }

  /** The path that an argument names. */
  static Path path(String operand) throws IOException {
    requireReadableName(operand);
    try {
      return Path.of(operand);
    } catch (InvalidPathException e) {
      // Windows has no file with a * or ? in its name.
      throw new NoSuchFileException(operand);
    }
  }

  static boolean isMissing(String operand) throws IOException {
    try {
      return Files.notExists(path(operand));
    } catch (NoSuchFileException e) {
      return true;
    }
  }

  // The JVM decodes arguments by the locale, and marks what that lacks. The real name is then lost.
  private static void requireReadableName(String operand) throws IOException {
    if (operand.indexOf('\uFFFD') >= 0) {
      throw new IOException(
          "cannot open "
              + operand
              + ": the locale cannot spell that name; set LC_ALL=C.UTF-8, or rename the file");
    }
  }

  /** What messages call an operand. */
  static String nameOf(String operand) {
    return operand.equals(STDIN) ? "<stdin>" : operand;
  }

  void print(CharSequence text) throws IOException {
    out.write(text.toString().getBytes(Terminal.outCharset()));
  }

  /** Writes one line to stderr. */
  void say(String message) {
    printToErr(Words.printable(message) + "\n");
  }

  void printToErr(String text) {
    try {
      err.write(text.getBytes(Terminal.errCharset()));
    } catch (IOException e) {
      // There is nowhere left to report this; the exit code still tells.
    }
  }
}
