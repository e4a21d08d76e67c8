package pushingboxes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.stress.Finding;
import pushingboxes.stress.Program;
import pushingboxes.stress.Progress;
import pushingboxes.stress.Stress;
import pushingboxes.text.Words;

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

  @Option(names = "--seconds", paramLabel = "S", description = "How long to search (default: 10).")
  double seconds = 10;

  @Option(
      names = "--timeout",
      paramLabel = "S",
      description = "How long one run may take (default: 2).")
  double timeout = 2;

  @Option(names = "--save", paramLabel = "FILE", description = "Write the failing input to FILE.")
  File save;

  @Override
  int run(Streams streams) throws IOException, InterruptedException {
    require(seconds > 0 && timeout > 0, "--seconds and --timeout must be more than 0");
    require(
        save == null
            || (!save.isDirectory() && save.getAbsoluteFile().getParentFile().isDirectory()),
        "--save needs a file in a folder that exists");
    Stress stress;
    Finding finding;
    try (Program program = new Program(command);
        Progress progress =
            new Progress(
                Terminal.wantsProgress() ? new PrintStream(streams.err(), true, UTF_8) : null)) {
      stress = new Stress(program, progress, seed, timeout);
      finding = stress.hunt(seconds);
    } catch (Program.CannotStartException e) {
      throw new UsageException(e.getMessage());
    }
    if (finding == null) {
      String tried = Words.count(stress.passed(), "maze");
      streams.print("ok no fault found in " + tried + " (--seed " + seed + ")\n");
      return Exit.OK;
    }
    report(finding, streams);
    return Exit.FAILURE;
  }

  private void report(Finding finding, Streams streams) throws IOException {
    try {
      streams.print(finding.report(Terminal.wantsColour()));
    } catch (StandardOutput.ClosedPipeException e) {
      // Nobody reads the report, but the file and the exit code are still owed.
    }
    if (save != null) {
      try (OutputStream out = new FileOutputStream(save)) {
        out.write(finding.input().getBytes(StandardCharsets.US_ASCII));
      }
    }
  }

  // Exit code 1 is kept for findings.
  @Override
  int failureCode() {
    return Exit.USAGE;
  }
}
