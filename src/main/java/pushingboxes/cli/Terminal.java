package pushingboxes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.nio.charset.Charset;
import picocli.CommandLine.Help.Ansi;

/** What the standard streams are attached to. This is the only test for a terminal. */
final class Terminal {
  private static final int FIRST_JDK_WITH_A_CONSOLE_FOR_PIPES = 22;
  private static final Console CONSOLE = console(); // null unless stdin and stdout are a terminal

  private Terminal() {}

  @SuppressWarnings("SystemConsoleNull") // isTerminal is asked too, where the JDK has it
  private static Console console() {
    Console console = System.console();
    try {
      boolean real =
          console == null
              || Runtime.version().feature() < FIRST_JDK_WITH_A_CONSOLE_FOR_PIPES
              || (boolean) Console.class.getMethod("isTerminal").invoke(console);
      return real ? console : null;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Console.isTerminal", e);
    }
  }

  /** picocli knows which terminals take escape codes, but takes any Git Bash for a terminal. */
  static boolean wantsColour() {
    return isWatched() && Ansi.AUTO.enabled();
  }

  static boolean wantsProgress() {
    return isWatched() && System.getenv("CI") == null && !isDumb() && !isErrAFile();
  }

  private static boolean isWatched() {
    boolean forced = !System.getenv().getOrDefault("CLICOLOR_FORCE", "0").equals("0");
    return System.getenv("NO_COLOR") == null && (forced || (CONSOLE != null && !isDumb()));
  }

  private static boolean isDumb() {
    return "dumb".equals(System.getenv("TERM"));
  }

  private static boolean isErrAFile() {
    // Windows has no name for it, but there a console has no position.
    File name = new File("/dev/stderr");
    return name.exists() ? name.isFile() : new StandardOutput(FileDescriptor.err).hasPosition();
  }

  /** A console has its own; files and pipes get UTF-8. */
  static Charset outCharset() {
    return CONSOLE == null ? UTF_8 : CONSOLE.charset();
  }

  static Charset errCharset() {
    return CONSOLE == null || isErrAFile() ? UTF_8 : CONSOLE.charset();
  }
}
