package pushingboxes.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pushing-boxes",
    description = "Solves UVa 589 \"Pushing Boxes\": fewest pushes, then fewest moves.",
    synopsisSubcommandLabel = "| COMMAND ...",
    footer = {
      "",
      "Examples:",
      "  java -jar pushing-boxes.jar < mazes.in",
      "  java -jar pushing-boxes.jar --costs mazes.in",
      "  java -jar pushing-boxes.jar test cases -- ./mine",
      "  java -jar pushing-boxes.jar stress -- ./mine",
      "",
      "Exit codes: 0 all answered, 1 bad input or I/O error, 2 bad usage."
    })
final class SolveCommand extends BaseCommand {
  private static final int MOST_THREADS = 1024;

  @Parameters(paramLabel = "FILE", description = "The mazes; - or nothing for standard input.")
  String[] files = {Streams.STDIN};

  @Option(names = "--costs", description = "Print 'pushes moves' in place of the moves.")
  boolean costs;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Solve long inputs on N threads (default: one for each core).")
  int threads = Solve.defaultThreads();

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Print the version.")
  boolean version;

  @Override
  int run(Streams streams) throws IOException {
    require(threads >= 1 && threads <= MOST_THREADS, "--threads must be 1 to " + MOST_THREADS);
    requireOneStdin(files);
    Solve.files(files, costs, threads, streams);
    return Exit.OK;
  }
}
