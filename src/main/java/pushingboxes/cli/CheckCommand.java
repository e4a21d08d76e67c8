package pushingboxes.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.batch.Pipeline;
import pushingboxes.format.InputException;
import pushingboxes.format.MazeParser;
import pushingboxes.judge.Checker;
import pushingboxes.judge.Judgement;
import pushingboxes.judge.Rules;
import pushingboxes.judge.Verdict;
import pushingboxes.maze.LimitException;
import pushingboxes.text.Words;
import pushingboxes.text.Xml;

@Command(
    description = "Accept any output that is legal and optimal, as a testlib checker.",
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
  @Mixin TestlibOptions testlib;

  private boolean leftTextUnread;

  private record Ruling(Verdict verdict, String comment) {
    String message() {
      return verdict.line(comment);
    }
  }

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
      Files.writeString(Streams.path(rest.get(0)), xml ? asXml(ruling) : ruling.comment());
    }
    announce(ruling, streams);
    return ruling.verdict().exitCode();
  }

  private static String asXml(Ruling ruling) {
    return Xml.document(
        xml -> {
          xml.writeStartElement("result");
          xml.writeAttribute("outcome", ruling.verdict().outcome());
          xml.writeCharacters(ruling.comment());
        });
  }

  private int runAsKattis(Streams streams) throws IOException {
    require(third != null, "--kattis takes INPUT ANSWER FEEDBACK_DIR");
    Path feedback = Streams.path(third);
    require(Files.isDirectory(feedback), "FEEDBACK_DIR is not a folder: " + third);
    Ruling ruling = rule(Streams.STDIN, second, judging.rules().withoutBlankLines(), streams);
    Files.writeString(feedback.resolve("judgemessage.txt"), ruling.message() + "\n");
    announce(ruling, streams);
    return switch (ruling.verdict()) {
      case OK -> Exit.KATTIS_ACCEPT;
      case WRONG_ANSWER, WRONG_FORMAT -> Exit.KATTIS_REJECT;
      case FAIL -> failureCode();
    };
  }

  /** Our own failure is a ruling too, since the host's report must tell of it. */
  private Ruling rule(String output, String answer, Rules rules, Streams streams) {
    requireOneStdin(input, output, answer);
    try {
      // As in testlib, a program that wrote no output file is itself at fault.
      if (!output.equals(Streams.STDIN)
          && Files.notExists(Streams.path(output))
          && new File(input).exists()) {
        return new Ruling(
            Verdict.WRONG_FORMAT, Words.printable("the output file is missing: " + output));
      }
      Judgement judgement = check(output, answer, rules, streams);
      return new Ruling(judgement.verdict(), Words.printable(judgement.comment()));
    } catch (IOException | RuntimeException | OutOfMemoryError failure) {
      return new Ruling(Verdict.FAIL, Words.printable(Failures.describe(failure)));
    }
  }

  private Judgement check(String output, String answer, Rules rules, Streams streams)
      throws IOException {
    try (InputStream in = streams.open(input);
        InputStream out = streams.open(output);
        InputStream jury = answer == null ? InputStream.nullInputStream() : streams.open(answer)) {
      Checker checker = new Checker(out, rules);
      checker.checkAlso(jury);
      MazeParser parser = MazeParser.forgiving(in);
      Pipeline.run(parser, Solve.defaultThreads(), checker::judge);
      leftTextUnread = parser.leftTextUnread();
      return checker.finish();
    } catch (InputException | LimitException e) {
      throw Failures.in(input, e);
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
    return Verdict.FAIL.prefix() + " ";
  }

  @Override
  int usageCode() {
    return failureCode();
  }

  @Override
  int failureCode() {
    return Verdict.FAIL.exitCode();
  }
}
