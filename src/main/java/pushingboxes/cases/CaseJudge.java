package pushingboxes.cases;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import pushingboxes.batch.Pipeline;
import pushingboxes.format.InputException;
import pushingboxes.format.MazeFormatter;
import pushingboxes.format.MazeParser;
import pushingboxes.format.Sink;
import pushingboxes.judge.Checker;
import pushingboxes.judge.Judgement;
import pushingboxes.judge.Rules;
import pushingboxes.maze.LimitException;
import pushingboxes.run.Clock;
import pushingboxes.run.Program;
import pushingboxes.run.Run;
import pushingboxes.text.Causes;
import pushingboxes.text.Words;

/** Judges cases: their expected files, or a program's answers to them. Any size streams. */
public final class CaseJudge {
  private static final int BLOCK_WITHOUT_MOVES = 64;
  private static final int QUOTED_ERRORS = 400;

  private final int threads;
  private final Rules rules;
  private final Drawing drawing;
  private final Consumer<Case> onUnreadText;
  private final Set<Case> noted = new HashSet<>(); // a case may be read more than once
  private long answerBytes; // of the case in hand, at most

  /** Tells {@code onUnreadText} of each case that goes on behind its {@code 0 0}. */
  public CaseJudge(int threads, Rules rules, Drawing drawing, Consumer<Case> onUnreadText) {
    this.threads = threads;
    this.rules = rules;
    this.drawing = drawing;
    this.onUnreadText = onUnreadText;
  }

  /** Judges each expected file against our solver. The time is that of the check. */
  public Outcome judgeExpected(Case test) {
    double began = Clock.SYSTEM.seconds();
    Outcome.Grade grade = Outcome.Grade.AC;
    String message = "";
    try {
      List<Path> files = test.expectedFiles();
      if (files.isEmpty()) {
        solve(test, (maze, best) -> {});
        grade = Outcome.Grade.PE;
        message =
            "no .out or .ans file is beside it; add one, or name a program after --"
                + drawing.ofOurs(test);
      }
      for (int i = 0; i < files.size() && grade == Outcome.Grade.AC; i++) {
        Path file = files.get(i);
        Judgement judgement = check(test, Files.newInputStream(file), rules.withoutBlankLines());
        grade = Outcome.gradeOf(judgement.verdict());
        message =
            judgement
                .fault()
                .map(
                    fault ->
                        file.getFileName()
                            + ": "
                            + judgement.message()
                            + drawing.ofFile(test, file, fault))
                .orElse("");
      }
    } catch (IOException | LimitException e) {
      return broken(test, e);
    }
    return new Outcome(test.name(), grade, Clock.SYSTEM.seconds() - began, message, List.of());
  }

  /** Runs a program on the case, unless the case is broken, and judges what it prints. */
  public Outcome judgeProgram(Case test, Program program, double timeout)
      throws IOException, InterruptedException {
    answerBytes = 0;
    // A judge's input is clean, so the program gets that form however the case was saved.
    try (Writer in = program.newInput()) {
      solve(
          test,
          (maze, best) -> {
            in.write(MazeFormatter.text(maze));
            answerBytes += BLOCK_WITHOUT_MOVES + best.moves();
          });
      in.write(MazeFormatter.END);
    } catch (IOException | LimitException e) {
      return broken(test, e);
    }
    Run run = program.run(timeout, Program.SPARE_OUTPUT + 2 * answerBytes);
    return switch (run.ending()) {
      case FINISHED -> finished(test, program, run);
      case TIMED_OUT ->
          stopped(
              test,
              run,
              Outcome.Grade.TLE,
              "not finished after " + Words.limit(timeout) + " (--timeout allows more)");
      case CRASHED -> stopped(test, run, Outcome.Grade.RE, run.describeExit() + quoteErrors(run));
      case ENDLESS_OUTPUT ->
          stopped(test, run, Outcome.Grade.RE, "stopped for endless output" + quoteErrors(run));
    };
  }

  private Outcome finished(Case test, Program program, Run run) throws IOException {
    Judgement judgement = check(test, program.output(), rules);
    String message =
        judgement
            .fault()
            .map(fault -> judgement.message() + drawing.ofProgram(test, program.command(), fault))
            .orElse("");
    return new Outcome(
        test.name(), Outcome.gradeOf(judgement.verdict()), run.seconds(), message, run.errors());
  }

  private Outcome stopped(Case test, Run run, Outcome.Grade grade, String cause) {
    return new Outcome(
        test.name(), grade, run.seconds(), cause + drawing.ofOurs(test), run.errors());
  }

  private static String quoteErrors(Run run) {
    String errors = String.join(" | ", run.errors().stream().map(String::strip).toList());
    return errors.isEmpty() ? "" : "; stderr: " + Words.cutMiddle(errors, QUOTED_ERRORS);
  }

  private static Outcome broken(Case test, Exception failure) {
    String cause =
        failure instanceof InputException
            ? test.name() + ":" + failure.getMessage()
            : Causes.of(failure);
    return new Outcome(test.name(), Outcome.Grade.BROKEN, 0, cause, List.of());
  }

  private Judgement check(Case test, InputStream answers, Rules wanted) throws IOException {
    try (answers) {
      Checker checker = new Checker(answers, wanted);
      solve(test, checker::judge);
      return checker.finish();
    }
  }

  private void solve(Case test, Sink sink) throws IOException {
    try (InputStream in = Files.newInputStream(test.input())) {
      MazeParser parser = MazeParser.forgiving(in);
      Pipeline.run(parser, threads, sink);
      if (parser.leftTextUnread() && noted.add(test)) {
        onUnreadText.accept(test);
      }
    }
  }
}
