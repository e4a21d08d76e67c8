package pushingboxes.cases;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pushingboxes.batch.Pipeline;
import pushingboxes.format.InputException;
import pushingboxes.format.MazeParser;
import pushingboxes.format.Sink;
import pushingboxes.judge.Rules;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Limits;
import pushingboxes.run.CannotStartException;
import pushingboxes.run.Clock;
import pushingboxes.run.Program;
import pushingboxes.text.Causes;
import pushingboxes.text.Words;
import pushingboxes.verdict.FailureReport;
import pushingboxes.verdict.Input;
import pushingboxes.verdict.Referee;
import pushingboxes.verdict.Verdict;

/** Judges cases: their expected files, or a program's answers to them. Any size streams. */
public final class CaseJudge {
  private static final String NO_EXPECTED_FILE =
      "no expected file; write one with 'pushing-boxes NAME.in > NAME.out', or name a program after --";

  private final int threads;
  private final Rules rules;
  private final boolean colour;
  private String firstFailure = "";

  /** A case's file, which notes what it meets as it is read. */
  private final class CaseInput implements Input {
    private final Case test;
    private boolean oversize;
    private boolean textUnread;

    CaseInput(Case test) {
      this.test = test;
    }

    @Override
    public void feed(Sink sink) throws IOException {
      try (InputStream in = Files.newInputStream(test.input())) {
        MazeParser parser = MazeParser.forgiving(in);
        Pipeline.run(
            parser,
            threads,
            (maze, best) -> {
              oversize |= !Limits.fitsJudge(maze.rows(), maze.cols());
              sink.write(maze, best);
            });
        textUnread = parser.leftTextUnread();
      }
    }
  }

  public CaseJudge(int threads, Rules rules, boolean colour) {
    this.threads = threads;
    this.rules = rules;
    this.colour = colour;
  }

  /** Judges each expected file against our solver. The time is that of the check. */
  public Outcome judgeExpected(Case test) {
    double began = Clock.SYSTEM.seconds();
    CaseInput input = new CaseInput(test);
    try {
      Referee.Trial trial = null;
      for (Path file : test.expected()) {
        if (trial == null || trial.verdict().grade() == Verdict.Grade.AC) {
          trial = new Referee(rules.withoutBlankLines()).judge(file, input);
        }
      }
      return trial == null
          ? broken(test, NO_EXPECTED_FILE)
          : outcome(input, trial, Clock.SYSTEM.seconds() - began);
    } catch (IOException | LimitException e) {
      return broken(test, e);
    }
  }

  /** Runs a program on the case, unless the case is broken, and judges what it prints. */
  public Outcome judgeProgram(Case test, Program program, double timeout)
      throws IOException, InterruptedException {
    CaseInput input = new CaseInput(test);
    try {
      Referee.Trial trial = new Referee(rules).judge(program, input, timeout);
      return outcome(input, trial, trial.run().seconds());
    } catch (CannotStartException e) {
      throw e;
    } catch (IOException | LimitException e) {
      return broken(test, e);
    }
  }

  /** The report on the first case that has failed, or nothing. */
  public String firstFailure() {
    return firstFailure;
  }

  private Outcome outcome(CaseInput input, Referee.Trial trial, double seconds) throws IOException {
    String name = input.test.name();
    if (firstFailure.isEmpty() && trial.verdict().grade() != Verdict.Grade.AC) {
      firstFailure =
          "\n" + Words.printable(name) + ": " + FailureReport.of(trial, rules, colour) + "\n";
    }
    return new Outcome(
        name, trial.verdict(), seconds, trial.run().errors(), input.oversize, input.textUnread);
  }

  private static Outcome broken(Case test, Exception failure) {
    return broken(
        test,
        failure instanceof InputException
            ? test.name() + ":" + failure.getMessage()
            : Causes.of(failure));
  }

  private static Outcome broken(Case test, String cause) {
    return new Outcome(
        test.name(), new Verdict(Verdict.Grade.BROKEN, cause), 0, List.of(), false, false);
  }
}
