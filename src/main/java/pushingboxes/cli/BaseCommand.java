package pushingboxes.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What every command has: help, and a way to end on bad usage or a failure. */
abstract class BaseCommand {
  /** Arguments that parse but make no sense. */
  static final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
      super(message);
    }
  }

  static final String KATTIS = "--kattis";
  static final String IGNORED = "Ignored; testlib's hosts pass these.";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this help.")
  boolean help;

  /** Sets the fields from the arguments that follow the command's name. */
  void parse(CommandLine line, List<String> args) {
    // A Kattis validator must take any further arguments.
    line.setUnmatchedOptionsArePositionalParams(
        args.contains(KATTIS) && line.getCommandSpec().findOption(KATTIS) != null);
    line.parseArgs(args.toArray(String[]::new));
  }

  /** Does the work, and returns the exit code. */
  abstract int run(Streams streams) throws IOException, InterruptedException;

  String messagePrefix() {
    return Exit.PREFIX;
  }

  static void require(boolean condition, String message) {
    if (!condition) {
      throw new UsageException(message);
    }
  }

  static void requireOneStdin(String... operands) {
    require(
        Collections.frequency(Arrays.asList(operands), Streams.STDIN) <= 1,
        "only one file can come from standard input");
  }
}
