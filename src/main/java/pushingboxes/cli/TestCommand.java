package pushingboxes.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.cases.Case;
import pushingboxes.cases.CaseJudge;
import pushingboxes.cases.Drawing;
import pushingboxes.cases.JUnitReport;
import pushingboxes.cases.Outcome;
import pushingboxes.cases.TextReport;
import pushingboxes.run.Program;

@Command(
    description = "Judge each case in some folders: its expected file, or a program's answers.",
    customSynopsis = {
      "pushing-boxes test [--timeout S] [--exact] [--ignore-blank-lines]",
      "                          [--junit FILE] PATH... [-- COMMAND...]"
    },
    footer = {
      "",
      "With no COMMAND, the .out or .ans file beside each input is judged.",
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
      description = "An .in file, or a folder to search for them.")
  List<String> paths;

  @Option(names = "--junit", paramLabel = "FILE", description = "Write a JUnit XML report to FILE.")
  String junit;

  @Mixin TimeoutOption timeout;
  @Mixin RuleOptions judging;

  private Optional<List<String>> command = Optional.empty();

  /** One way to judge a case. */
  private interface Judging {
    Outcome of(Case test) throws IOException, InterruptedException;
  }

  // picocli would take the words after -- for more paths.
  @Override
  void parse(CommandLine line, List<String> args) {
    int end = args.indexOf("--");
    command = end < 0 ? Optional.empty() : Optional.of(args.subList(end + 1, args.size()));
    super.parse(line, end < 0 ? args : args.subList(0, end));
  }

  @Override
  int run(Streams streams) throws IOException, InterruptedException {
    require(!command.equals(Optional.of(List.of())), "a COMMAND must follow --");
    require(
        junit == null
            || (!new File(junit).isDirectory() && ReportFile.isFree(Streams.path(junit), ANY_XML)),
        "--junit needs a name for its report, such as report.xml; " + junit + " is left as it is");
    double seconds = timeout.checked();
    Map<Path, Case> found = new LinkedHashMap<>();
    for (String path : paths) {
      // A pattern such as cases/* names the expected files too.
      if (!path.matches("(?s).*\\.(out|ans)") || !paths.contains(path.replaceFirst("...$", "in"))) {
        Case.findAll(Streams.path(path)).forEach(test -> found.put(test.input(), test));
      }
    }
    List<Case> cases = List.copyOf(found.values());
    try (Terminal terminal = new Terminal(streams)) {
      CaseJudge judge =
          new CaseJudge(
              Solve.defaultThreads(),
              judging.rules(),
              new Drawing(ownCommand(), judging.exact),
              test -> {
                terminal.clear();
                Solve.noteUnreadText(test.name(), streams);
              });
      if (command.isEmpty()) {
        return judgeAll(cases, judge::judgeExpected, terminal, streams);
      }
      try (Program program = Program.open(command.get())) {
        return judgeAll(
            cases, test -> judge.judgeProgram(test, program, seconds), terminal, streams);
      }
    }
  }

  private int judgeAll(List<Case> cases, Judging way, Terminal terminal, Streams streams)
      throws IOException, InterruptedException {
    TextReport report = new TextReport(cases, Terminal.wantsColour());
    List<Outcome> outcomes = new ArrayList<>();
    int code = Exit.OK;
    for (Case test : cases) {
      terminal.show("Case " + (outcomes.size() + 1) + " of " + cases.size() + ": " + test.name());
      Outcome outcome = way.of(test);
      outcomes.add(outcome);
      terminal.clear();
      streams.printIfRead(report.line(outcome));
      code = Math.max(code, exitCode(outcome.grade()));
    }
    streams.printIfRead(report.summary(outcomes));
    if (junit != null) {
      Path file = Streams.path(junit).toAbsolutePath();
      file.getParent().toFile().mkdirs();
      Files.writeString(file, JUnitReport.of(outcomes));
    }
    return code;
  }

  private int exitCode(Outcome.Grade grade) {
    return grade == Outcome.Grade.AC
        ? Exit.OK
        : grade == Outcome.Grade.BROKEN ? failureCode() : Exit.FAILURE;
  }

  private static List<String> ownCommand() {
    return List.of("java", "-jar", System.getProperty("java.class.path"));
  }

  // Exit code 1 is kept for failed cases.
  @Override
  int failureCode() {
    return Exit.USAGE;
  }
}
