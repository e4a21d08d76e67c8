package pushingboxes.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.cases.Case;
import pushingboxes.cases.CaseFinder;
import pushingboxes.cases.CaseJudge;
import pushingboxes.cases.JUnitReport;
import pushingboxes.cases.Outcome;
import pushingboxes.cases.TextReport;
import pushingboxes.run.ExternalProgram;

@Command(
    description = "Judge each case in some folders: its expected file, or a program's answers.",
    exitCodeOnExecutionException = Exit.USAGE,
    customSynopsis = {
      "pushing-boxes test [--timeout S] [--exact] [--ignore-blank-lines]",
      "                          [--junit FILE] PATH... [-- COMMAND...]"
    },
    footer = {
      "",
      "With no COMMAND, each input's expected file is judged, such as 1.out for 1.in.",
      "COMMAND is run with no shell, and needs no such file.",
      "",
      "Example: java -jar pushing-boxes.jar test testdata -- ./mine",
      "",
      "Exit codes: 0 all passed, 1 some failed, 2 bad usage, no case or a broken one."
    })
final class TestCommand extends BaseCommand {
  private static final String ANY_XML = "(?s)\\W*<(\\?xml|testsuite).*";

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "An input, or a folder to search for them.")
  List<String> paths;

  @Option(names = "--junit", paramLabel = "FILE", description = "Write a JUnit XML report to FILE.")
  String junit;

  @Mixin ProgramOptions judging;

  private List<String> command; // null if there is no --

  // picocli would take the words after -- for more paths.
  @Override
  void parse(CommandLine line, List<String> args) {
    int end = args.indexOf("--");
    command = end < 0 ? null : args.subList(end + 1, args.size());
    super.parse(line, end < 0 ? args : args.subList(0, end));
  }

  @Override
  int run(Streams streams) throws IOException, InterruptedException {
    require(command == null || !command.isEmpty(), "a COMMAND must follow --");
    Path file = junit == null ? null : Streams.path(junit).toAbsolutePath();
    require(
        file == null || (!Files.isDirectory(file) && ReportFile.isFree(file, ANY_XML)),
        "--junit needs a name for its report, such as report.xml; " + junit + " is left as it is");
    List<Path> roots = new ArrayList<>();
    for (String path : paths) {
      roots.add(Streams.path(path));
    }
    Display display = new Display(streams);
    List<Outcome> outcomes = judgeAll(CaseFinder.findAll(roots), display, streams);
    if (file != null) {
      file.getParent().toFile().mkdirs();
      Files.writeString(file, JUnitReport.of(outcomes));
    }
    return display.exitCode(outcomes.stream().mapToInt(TestCommand::exitCode).max().orElseThrow());
  }

  private List<Outcome> judgeAll(List<Case> cases, Display display, Streams streams)
      throws IOException, InterruptedException {
    double timeout = judging.timeout();
    CaseJudge judge =
        new CaseJudge(Solve.defaultThreads(), judging.rules(), Terminal.wantsColour());
    TextReport report = new TextReport(cases, Terminal.wantsColour());
    List<Outcome> outcomes = new ArrayList<>();
    try (ExternalProgram program = command == null ? null : ExternalProgram.open(command)) {
      for (Case test : cases) {
        display.progress(
            "Case " + (outcomes.size() + 1) + " of " + cases.size() + ": " + test.name());
        Outcome outcome =
            program == null
                ? judge.judgeExpected(test)
                : judge.judgeProgram(test, program, timeout);
        outcomes.add(outcome);
        display.print(report.line(outcome));
        if (outcome.textUnread()) {
          Solve.noteUnreadText(test.name(), streams);
        }
      }
    } finally {
      display.print(judge.firstFailure()); // after Ctrl-C too
    }
    display.print(report.summary(outcomes));
    return outcomes;
  }

  private static int exitCode(Outcome outcome) {
    return switch (outcome.verdict().grade()) {
      case AC -> Exit.OK;
      case BROKEN -> Exit.USAGE;
      default -> Exit.FAILURE;
    };
  }
}
