package pushingboxes.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pushingboxes.judge.Checker;
import pushingboxes.judge.Verdict;
import pushingboxes.text.Words;

@Command(
    description = "Accept any output that is legal and optimal, as a testlib checker.",
    customSynopsis = {
      "pushing-boxes check [--ignore-blank-lines] INPUT OUTPUT [ANSWER]",
      "       pushing-boxes check --kattis INPUT ANSWER FEEDBACK_DIR < output"
    },
    footer = {
      "",
      "Exit codes: 0 ok, 1 wrong answer, 2 wrong output format, 3 FAIL (not the",
      "contestant's fault). With --kattis: 42 accepted, 43 rejected, 3 FAIL."
    })
final class CheckCommand extends BaseCommand {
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
      description = "The jury's answers, which are checked too.")
  String third;

  @Option(names = "--ignore-blank-lines", description = "Let OUTPUT lack its blank lines.")
  boolean ignoreBlankLines;

  @Option(names = "--kattis", description = "Act as a Kattis or DOMjudge output validator.")
  boolean kattis;

  @Override
  int run(Streams streams) throws IOException {
    return kattis ? runAsKattis(streams) : runAsTestlib(streams);
  }

  private int runAsTestlib(Streams streams) throws IOException {
    // As in testlib, a program that wrote no output file is itself at fault.
    if (!second.equals(Streams.STDIN)
        && Files.notExists(Streams.path(second))
        && new File(input).exists()) {
      streams.say(Verdict.WRONG_FORMAT.prefix() + " the output file is missing: " + second);
      return Verdict.WRONG_FORMAT.exitCode();
    }
    return check(second, third, streams).verdict().exitCode();
  }

  private int runAsKattis(Streams streams) throws IOException {
    require(third != null, "--kattis takes INPUT ANSWER FEEDBACK_DIR");
    require(new File(third).isDirectory(), "FEEDBACK_DIR is not a folder: " + third);
    Checker checker = check(Streams.STDIN, second, streams);
    Files.writeString(
        Path.of(third, "judgemessage.txt"), Words.printable(checker.message()) + "\n");
    return switch (checker.verdict()) {
      case OK -> Exit.KATTIS_ACCEPT;
      case WRONG_ANSWER, WRONG_FORMAT -> Exit.KATTIS_REJECT;
      case FAIL -> failureCode();
    };
  }

  private Checker check(String output, String answer, Streams streams) throws IOException {
    requireOneStdin(input, output, answer);
    try (InputStream out = streams.open(output);
        InputStream reference = answer == null ? null : streams.open(answer)) {
      Checker checker = new Checker(out, reference, !kattis && !ignoreBlankLines);
      boolean unread = Solve.into(checker::judge, input, Solve.defaultThreads(), streams);
      checker.finish();
      streams.say(checker.message());
      if (unread) {
        Solve.noteUnreadText(input, streams);
      }
      return checker;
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
