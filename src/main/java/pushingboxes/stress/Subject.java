package pushingboxes.stress;

import java.io.IOException;
import java.io.InputStream;
import pushingboxes.run.Program;
import pushingboxes.run.Run;
import pushingboxes.verdict.FailureReport;
import pushingboxes.verdict.Referee;
import pushingboxes.verdict.Verdict;

/** The program under test, and how fast it has been. */
final class Subject {
  private final Program program;
  private final Stress.Plan plan;
  private final Referee referee;
  private double fastest = Double.POSITIVE_INFINITY;
  private double slowest; // of the runs that passed

  Subject(Program program, Stress.Plan plan) {
    this.program = program;
    this.plan = plan;
    referee = new Referee(plan.rules());
  }

  Attempt run(Batch batch) throws IOException, InterruptedException {
    return run(batch, plan.timeout());
  }

  private Attempt run(Batch batch, double limit) throws IOException, InterruptedException {
    Referee.Trial trial = referee.judge(program, batch, limit);
    double seconds = trial.run().seconds();
    boolean passed = trial.verdict().grade() == Verdict.Grade.AC;
    String report = passed ? "" : FailureReport.of(trial, plan.rules(), plan.colour());
    Attempt attempt = new Attempt(batch, trial.verdict(), seconds, report);
    fastest = Math.min(fastest, seconds);
    slowest = attempt.isGrave() ? slowest : Math.max(slowest, seconds);
    return attempt;
  }

  /** Allows an eighth of the timeout, or three times the slowest run so far if that is more. */
  Attempt runImpatiently(Batch batch) throws IOException, InterruptedException {
    return run(batch, Math.min(plan.timeout(), Math.max(plan.timeout() / 8, 3 * slowest)));
  }

  /** What it prints, or null if it does not end well. */
  byte[] outputFor(Batch batch) throws IOException, InterruptedException {
    Run run = referee.judge(program, batch, plan.timeout()).run();
    try (InputStream output = run.output().open()) {
      return run.exitCode() == 0 && !run.flooded() ? output.readAllBytes() : null;
    }
  }

  /** The time that any run takes. */
  double startUp() {
    return fastest;
  }
}
