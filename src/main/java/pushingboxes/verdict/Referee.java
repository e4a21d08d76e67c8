package pushingboxes.verdict;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Path;
import pushingboxes.format.MazeFormatter;
import pushingboxes.judge.Checker;
import pushingboxes.judge.Fault;
import pushingboxes.judge.Rules;
import pushingboxes.run.ExitCodes;
import pushingboxes.run.Program;
import pushingboxes.run.Run;
import pushingboxes.text.Words;

/** Runs a program on an input, and gives the verdict. */
public final class Referee {
  /** What any run may write to its standard output, besides room for long right answers. */
  public static final int SPARE_OUTPUT = 16 << 20;

  private static final int BLOCK_WITHOUT_MOVES = 64;
  private static final int MEGABYTE = 1 << 20;

  /** A run with its verdict. */
  public record Trial(Input input, Run run, Verdict verdict) {}

  private final Rules rules;
  private long mazes; // in the input in hand
  private long answerBytes; // and what our answers to them take, at most

  public Referee(Rules rules) {
    this.rules = rules;
  }

  /** A judge's input is clean, so the program gets that form however the mazes were saved. */
  public Trial judge(Program program, Input input, double timeout)
      throws IOException, InterruptedException {
    mazes = 0;
    answerBytes = 0;
    try (Writer stdin = program.newInput()) {
      input.feed(
          (maze, best) -> {
            stdin.write(MazeFormatter.text(maze));
            mazes++;
            answerBytes += BLOCK_WITHOUT_MOVES + best.moves();
          });
      stdin.write(MazeFormatter.END);
    }
    Run run = program.run(timeout, SPARE_OUTPUT + 2 * answerBytes);
    return new Trial(input, run, verdictOn(run, input, timeout));
  }

  /** Judges answers that were stored in a file, and names it if they fail. */
  public Trial judge(Path answers, Input input) throws IOException {
    Run run = Run.thatWrote(answers);
    Verdict verdict = verdictOn(run, input, Double.POSITIVE_INFINITY);
    String message =
        verdict.message().isEmpty() ? "" : answers.getFileName() + ": " + verdict.message();
    return new Trial(input, run, new Verdict(verdict.grade(), message, verdict.maze()));
  }

  private Verdict verdictOn(Run run, Input input, double timeout) throws IOException {
    if (run.seconds() >= timeout) {
      long stderr = run.errorBytes() / MEGABYTE;
      return new Verdict(
          Verdict.Grade.TLE,
          ("too slow: did not finish " + Words.count(mazes, "maze") + " in " + Words.limit(timeout))
              + (stderr == 0 ? "" : ", and wrote " + stderr + " MB to stderr")
              + " (--timeout allows more)");
    }
    if (run.flooded()) {
      return new Verdict(Verdict.Grade.RE, "endless output, so the run was stopped");
    }
    if (run.exitCode() != 0) {
      return new Verdict(Verdict.Grade.RE, ExitCodes.describe(run.exitCode()));
    }
    try (InputStream output = run.output().open()) {
      Checker checker = new Checker(output, rules);
      input.feed(checker);
      return checker.finish().map(Referee::verdictOn).orElse(new Verdict(Verdict.Grade.AC, ""));
    }
  }

  private static Verdict verdictOn(Fault fault) {
    Verdict.Grade grade =
        switch (fault.kind()) {
          case WRONG_ANSWER, UNREADABLE -> Verdict.Grade.WA;
          case SLIP -> Verdict.Grade.PE;
          case NOT_THEIRS -> Verdict.Grade.BROKEN;
        };
    return new Verdict(grade, fault.describe(), fault.maze());
  }
}
