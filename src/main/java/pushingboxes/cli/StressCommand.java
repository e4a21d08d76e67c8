package pushingboxes.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.run.Clock;
import pushingboxes.run.ExternalProgram;
import pushingboxes.stress.Stress;
import pushingboxes.verdict.Verdict;

@Command(
    description = "Find a small input on which a program fails, and show what went wrong.",
    showEndOfOptionsDelimiterInUsageHelp = true,
    exitCodeOnExecutionException = Exit.USAGE,
    footer = {
      "",
      "Example: java -jar pushing-boxes.jar stress --save bug.in -- ./mine",
      "",
      "Exit codes: 0 nothing found, 1 a finding, 2 bad usage."
    })
final class StressCommand extends BaseCommand implements Stress.Listener {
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

  @Mixin ProgramOptions judging;

  private Path file;
  private Display display;

  @Override
  void parse(CommandLine line, List<String> args) {
    super.parse(line.setStopAtPositional(true), args);
  }

  @Override
  int run(Streams streams) throws IOException, InterruptedException {
    require(seconds > 0, "--seconds must be more than 0");
    file = save == null ? null : Streams.path(save).toAbsolutePath();
    require(
        file == null || (!Files.isDirectory(file) && Files.isDirectory(file.getParent())),
        "--save needs a file in a folder that exists");
    Stress.Plan plan =
        new Stress.Plan(seed, seconds, judging.timeout(), judging.rules(), Terminal.wantsColour());
    display = new Display(streams);
    try (ExternalProgram program = ExternalProgram.open(command)) {
      Stress stress = new Stress(program, plan, Clock.SYSTEM, this);
      try {
        stress.run();
      } finally {
        display.print(stress.report());
        if (stress.failingInput().isPresent()) {
          save(stress.failingInput().get());
        }
      }
      return display.exitCode(stress.failingInput().isPresent() ? Exit.FAILURE : Exit.OK);
    }
  }

  @Override
  public void progress(String status) {
    display.progress(status);
  }

  @Override
  public void found(Verdict verdict, String input) throws IOException {
    if (verdict.grade() == Verdict.Grade.PE) {
      display.print(verdict + "\nGoing on, to look for wrong answers.\n\n");
    }
    save(input);
  }

  private void save(String input) throws IOException {
    if (file != null) {
      Files.writeString(file, input);
    }
  }
}
