package pushingboxes.cli;

import java.io.File;

/** The jar's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Everything is flushed by now, and System.exit sets up logging on newer JDKs, which is slow.
    Runtime.getRuntime().halt(run(args, Streams.ofProcess()));
  }

  /** Runs a command line, and returns its exit code. */
  static int run(String[] args, Streams streams) {
    // Loading picocli takes several times as long as solving a judge's file.
    if (!areFiles(args)) {
      return Commands.execute(args, streams);
    }
    try {
      String[] files = args.length == 0 ? new String[] {Streams.STDIN} : args;
      Solve.files(files, false, Solve.defaultThreads(), streams);
      return Exit.OK;
    } catch (Throwable failure) {
      return Exit.after(failure, Exit.PREFIX, Exit.FAILURE, streams);
    }
  }

  /** Whether the arguments are plainly just files to solve. */
  private static boolean areFiles(String[] args) {
    for (String arg : args) {
      if (arg.startsWith("-") && !(arg.equals(Streams.STDIN) && args.length == 1)) {
        return false;
      }
    }
    // No command has a dot in its name, and a mistyped one is no file.
    return args.length == 0
        || args[0].equals(Streams.STDIN)
        || args[0].contains(".")
        || (!CommandNames.ALL.contains(args[0]) && new File(args[0]).exists());
  }
}
