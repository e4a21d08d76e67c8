package pushingboxes.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import pushingboxes.format.MazeFormatter;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.generate.Suite;
import pushingboxes.text.Words;

@Command(
    description = "Print a judge input. The same arguments give the same bytes.",
    sortOptions = false,
    footer = {
      "",
      "Families:",
      "  mixed       all of those below: 6 in 7 solvable, 1 in 5 of the largest size",
      "  scatter     rock at random",
      "  open        no rock",
      "  doorways    rooms where the box retraces its path or the walker goes far",
      "  tradeoff    more pushes would take fewer moves",
      "  long        600 moves or more",
      "  winding     130 pushes or more",
      "  thin        a side of 1 to 3",
      "  tiny        at most 5x5",
      "  impossible  no solution, for one of six reasons",
      "  ring        a gate for each 7 columns, and a lap of the maze for each gate"
    })
final class GenerateCommand extends BaseCommand {
  private static final int WRITE_SIZE = 1 << 16;

  @Option(names = "--family", paramLabel = "F", description = "See below (default: mixed).")
  Family family = Family.MIXED;

  @Option(names = "--count", paramLabel = "N", description = "How many mazes (default: 100).")
  long count = 100;

  @Option(names = "--rows", paramLabel = "R", description = "Default: any up to 20.")
  Integer rows;

  @Option(names = "--cols", paramLabel = "C", description = "Default: any up to 20.")
  Integer cols;

  @Option(
      names = "--density",
      paramLabel = "P",
      description = "Percent of rock in scatter, thin and tiny (default: 0 to 35, by maze).")
  Integer density;

  @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
  long seed = 1;

  @Option(
      names = "--suite",
      paramLabel = "DIR",
      description = "In place of all that, write the fixed suite of stress to DIR.")
  String suite;

  @Override
  void parse(CommandLine line, List<String> args) {
    super.parse(line, args);
    require(
        suite == null || line.getParseResult().matchedOptions().size() == 1,
        "the suite is fixed, so --suite takes no other option");
  }

  @Override
  int run(Streams streams) throws IOException {
    if (suite != null) {
      SuiteFiles.write(Streams.path(suite));
      streams.say("wrote " + Words.count(Suite.PARTS.size(), "case") + " to " + suite);
      return Exit.OK;
    }
    require(count >= 1, "--count must be at least 1");
    Generator generator = generator();
    OutputStream out = new BufferedOutputStream(streams.out(), WRITE_SIZE);
    for (long i = 0; i < count; i++) {
      out.write(MazeFormatter.bytes(generator.next()));
    }
    out.flush();
    streams.print(MazeFormatter.END);
    return Exit.OK;
  }

  private Generator generator() {
    require(density == null || (density >= 0 && density <= 100), "--density must be 0 to 100");
    require(
        density == null || family.hasDensity(), "--density needs --family scatter, thin or tiny");
    try {
      return new Generator(
          family, side(rows), side(cols), density == null ? Generator.ANY_DENSITY : density, seed);
    } catch (IllegalArgumentException e) {
      throw new UsageException(e.getMessage());
    }
  }

  private static int side(Integer given) {
    require(given == null || given >= 1, "--rows and --cols must be at least 1");
    return given == null ? Generator.ANY_SIDE : given;
  }
}
