package pushingboxes.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.run.Clock;
import pushingboxes.run.Program;
import pushingboxes.stress.Report;
import pushingboxes.stress.Stress;
import pushingboxes.stress.Subject;

@Command(
    description = "Find a small input on which a program fails, and show what went wrong.",
    showEndOfOptionsDelimiterInUsageHelp = true,
    footer = {
      "",
      "Example: java -jar pushing-boxes.jar stress --save bug.in -- ./mine",
      "",
      "Exit codes: 0 nothing found, 1 a finding, 2 bad usage."
    })
final class StressCommand extends BaseCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "COMMAND",
      description = "The program and its arguments, run with no shell.")
  List<String> command;

  @Option(names = "--seed", paramLabel = "N", description = "Default: a new one each time.")
  long seed = ThreadLocalRandom.current().nextInt(1_000_000);

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "How long to search at random, after the suite (default: 10).")
  double seconds = 10;

  @Option(names = "--save", paramLabel = "FILE", description = "Write the failing input to FILE.")
  String save;

  @Mixin TimeoutOption timeout;
  @Mixin RuleOptions judging;

  @Override
  void parse(CommandLine line, List<String> args) {
    super.parse(line.setStopAtPositional(true), args);
  }

  @Override
  int run(Streams streams) throws IOException, InterruptedException {
    require(seconds > 0, "--seconds must be more than 0");
    Path file = save == null ? null : Streams.path(save).toAbsolutePath();
    require(
        file == null || (!Files.isDirectory(file) && Files.isDirectory(file.getParent())),
        "--save needs a file in a folder that exists");
    Stress.Plan plan = new Stress.Plan(seed, seconds, timeout.checked(), judging.rules());
    Report report;
    try (Program program = Program.open(command);
        Terminal terminal = new Terminal(streams)) {
      report = new Stress(Subject.of(program), plan, Clock.SYSTEM, terminal::show).run();
    }
    Optional<String> failing = report.failingInput();
    // Neither the file nor the report is lost because the other cannot be written.
    try {
      if (file != null && failing.isPresent()) {
        Files.writeString(file, failing.get());
      }
    } finally {
      streams.printIfRead(report.text(Terminal.wantsColour()));
    }
    return failing.isPresent() ? Exit.FAILURE : Exit.OK;
  }

  // Exit code 1 is kept for findings.
  @Override
  int failureCode() {
    return Exit.USAGE;
  }
}
