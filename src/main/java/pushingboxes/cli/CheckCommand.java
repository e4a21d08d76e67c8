package pushingboxes.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.batch.Pipeline;
import pushingboxes.format.InputException;
import pushingboxes.format.MazeParser;
import pushingboxes.judge.Checker;
import pushingboxes.judge.Fault;
import pushingboxes.judge.Rules;
import pushingboxes.maze.LimitException;

@Command(
    description = "Accept any output that is legal and optimal, as a testlib checker.",
    exitCodeOnInvalidInput = Exit.TESTLIB_FAIL,
    exitCodeOnExecutionException = Exit.TESTLIB_FAIL,
    customSynopsis = {
      "pushing-boxes check [OPTIONS] INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
      "       pushing-boxes check --kattis INPUT ANSWER FEEDBACK_DIR [ARG...] < output"
    },
    footer = {
      "",
      "Exit codes: 0 ok, 1 wrong answer, 2 wrong output format, 3 FAIL (not the",
      "contestant's fault). With --kattis: 42 accepted, 43 rejected, 3 FAIL."
    })
final class CheckCommand extends BaseCommand {
  // What we write to REPORT: testlib's XML, or one of our messages with no line break after it.
  private static final String OUR_REPORT =
      "<\\?xml [^>]*><result outcome=[^\n]*\n"
          + "|(\\d+ mazes?, every answer |([^\n]*: )?maze \\d+: \\S+ |the output file is missing: "
          + "|cannot open |out of memory; |internal error: |standard input is closed; )[^\n]*";
  private static final String FOR_SEVERAL = "; to judge several files, use the test command";

  @Parameters(index = "0", paramLabel = "INPUT", description = "The mazes.")
  String input;

  @Parameters(
      index = "1",
      paramLabel = "OUTPUT",
      description = "The answers to judge; - for standard input.")
  String second;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "ANSWER",
      description = "The jury's answers, which are checked too unless empty.")
  String third;

  @Parameters(
      index = "3..*",
      paramLabel = "REPORT",
      description = "Gets the message; a new or empty file, or an earlier report.")
  List<String> rest = List.of();

  @Option(
      names = {"-appes", "-APPES"},
      description = "Write REPORT as testlib's XML.")
  boolean xml;

  @Option(names = KATTIS, description = "Act as a Kattis or DOMjudge output validator.")
  boolean kattis;

  @Mixin RuleOptions judging;

  @Option(
      names = {"--testset", "--group"},
      paramLabel = "X",
      description = IGNORED)
  List<String> ignored;

  private boolean leftTextUnread;

  @Override
  int run(Streams streams) throws IOException {
    return kattis ? runAsKattis(streams) : runAsTestlib(streams);
  }

  private int runAsTestlib(Streams streams) throws IOException {
    require(rest.size() <= 1, "only -appes may follow REPORT" + FOR_SEVERAL);
    require(!xml || !rest.isEmpty(), "-appes needs INPUT OUTPUT ANSWER REPORT before it");
    if (!rest.isEmpty() && !ReportFile.isFree(Streams.path(rest.get(0)), OUR_REPORT)) {
      throw new IOException(
          rest.get(0)
              + " stands where REPORT would be written, but is no report, so it is left as it is"
              + FOR_SEVERAL);
    }
    Ruling ruling = rule(second, third, judging.rules(), streams);
    if (!rest.isEmpty()) {
      Files.writeString(Streams.path(rest.get(0)), xml ? ruling.asXml() : ruling.comment());
    }
    announce(ruling, streams);
    return ruling.exitCode();
  }

  private int runAsKattis(Streams streams) throws IOException {
    require(third != null, "--kattis takes INPUT ANSWER FEEDBACK_DIR");
    Path feedback = Streams.path(third);
    require(Files.isDirectory(feedback), "FEEDBACK_DIR is not a folder: " + third);
    Ruling ruling = rule(Streams.STDIN, second, judging.rules().withoutBlankLines(), streams);
    Files.writeString(feedback.resolve("judgemessage.txt"), ruling.message() + "\n");
    announce(ruling, streams);
    return switch (ruling.exitCode()) {
      case Exit.OK -> Exit.KATTIS_ACCEPT;
      case Exit.TESTLIB_FAIL -> Exit.TESTLIB_FAIL;
      default -> Exit.KATTIS_REJECT;
    };
  }

  /** Our own failure is a ruling too, since the host's report must tell of it. */
  private Ruling rule(String output, String answer, Rules rules, Streams streams) {
    requireOneStdin(input, output, answer);
    try {
      // As in testlib, a program that wrote no output file is itself at fault.
      if (!output.equals(Streams.STDIN) && Streams.isMissing(output) && new File(input).exists()) {
        return new Ruling(Fault.Kind.UNREADABLE, "the output file is missing: " + output);
      }
      return check(output, answer, rules, streams);
    } catch (IOException | RuntimeException | OutOfMemoryError failure) {
      return new Ruling(Fault.Kind.NOT_THEIRS, Exit.describe(failure));
    }
  }

  private Ruling check(String output, String answer, Rules rules, Streams streams)
      throws IOException {
    try (InputStream in = streams.open(input);
        InputStream out = streams.open(output);
        InputStream jury = answer == null ? InputStream.nullInputStream() : streams.open(answer)) {
      Checker checker = new Checker(out, rules);
      checker.checkAlso(jury);
      MazeParser parser = MazeParser.forgiving(in);
      Pipeline.run(parser, Solve.defaultThreads(), checker);
      leftTextUnread = parser.leftTextUnread();
      Optional<Fault> fault = checker.finish();
      return new Ruling(fault.isPresent() ? fault.get().kind() : null, checker.comment());
    } catch (InputException | LimitException e) {
      throw Exit.faultIn(input, e);
    }
  }

  private void announce(Ruling ruling, Streams streams) {
    streams.say(ruling.message());
    if (leftTextUnread) {
      Solve.noteUnreadText(input, streams);
    }
  }

  @Override
  String messagePrefix() {
    return Fault.Kind.NOT_THEIRS.prefix() + " ";
  }
}
