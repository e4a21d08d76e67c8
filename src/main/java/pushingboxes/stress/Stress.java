package pushingboxes.stress;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import pushingboxes.engine.Solver;
import pushingboxes.generate.Suite;
import pushingboxes.judge.Rules;
import pushingboxes.run.Clock;
import pushingboxes.text.Words;

/** Runs a program on the suite and then on random mazes, and shrinks its gravest failure. */
public final class Stress {
  private static final String RANDOM = "a random input";

  // The judge-sized file gets so many times the limit, so that a slow program learns its time.
  private static final double TIME_TO_MEASURE = 5;

  // After a wrong answer, so many more rounds look for a graver fault. That is a count and not a
  // time, so that a seed repeats its report.
  private static final int ROUNDS_AFTER_WRONG_ANSWER = 5;

  /**
   * What to search with.
   *
   * @param seconds for the random search
   * @param timeout the seconds that one run may take
   */
  public record Plan(long seed, double seconds, double timeout, Rules rules) {}

  private final Plan plan;
  private final Clock clock;
  private final Consumer<String> progress;
  private final Solver solver = new Solver();
  private final BatchSizer sizer;
  private final Examiner examiner;
  private double judgeSeconds;

  public Stress(Subject subject, Plan plan, Clock clock, Consumer<String> progress) {
    this.plan = plan;
    this.clock = clock;
    this.progress = progress;
    sizer = new BatchSizer(plan.timeout());
    examiner = new Examiner(subject, plan.rules(), plan.timeout(), sizer);
  }

  public Report run() throws IOException, InterruptedException {
    long fixed = runSuite();
    long random = searchAtRandom();
    // Shrinking may meet a graver symptom, which is then the one to shrink.
    Set<Symptom> shrunk = EnumSet.noneOf(Symptom.class);
    while (!examiner.findings().isEmpty() && shrunk.add(examiner.findings().get(0).symptom())) {
      Finding gravest = examiner.findings().get(0);
      examiner.replace(
          new Diagnosis(gravest, examiner, sizer, plan.timeout(), clock, progress).run());
    }
    return new Report(
        plan,
        new Report.Coverage(fixed, random, judgeSeconds, examiner.stalls()),
        examiner.findings());
  }

  private long runSuite() throws IOException, InterruptedException {
    long mazes = 0;
    for (Suite.Part part : Suite.PARTS) {
      progress.accept("The suite: " + part.name());
      boolean judgeSized = part.name().equals(Suite.JUDGE_SIZED);
      String source = judgeSized ? "the judge-sized file" : "the suite's " + part.name();
      Input input = Input.solved(part.mazes(), solver);
      List<Trial> trials =
          examiner.examine(input, source, (judgeSized ? TIME_TO_MEASURE : 1) * plan.timeout());
      Trial whole = trials.get(0);
      if (examiner.isLate(whole) && !examiner.hasFound(Symptom.HANG::equals)) {
        Finding slow = new Finding(Symptom.TOO_SLOW, whole, source, Finding.Insight.NONE);
        if (judgeSized) {
          examiner.replace(slow);
        } else {
          examiner.add(slow);
        }
      }
      if (judgeSized && !examiner.hasFound(Symptom::isFatal)) {
        judgeSeconds = whole.run().seconds();
        sizer.notePace(trials);
      }
      mazes += input.size();
    }
    return mazes;
  }

  private long searchAtRandom() throws IOException, InterruptedException {
    MazeQueue queue = new MazeQueue(plan.seed());
    double began = clock.seconds();
    long mazes = 0;
    long enough = Long.MAX_VALUE;
    while (mazes < enough
        && clock.seconds() - began < plan.seconds()
        && !examiner.hasFound(Symptom::isFatal)) {
      progress.accept(
          Words.grouped(mazes) + " random mazes in " + (int) (clock.seconds() - began) + " s");
      Input batch = queue.take(sizer.cells());
      List<Trial> trials = examiner.examine(batch, RANDOM, plan.timeout());
      for (Trial trial : trials) {
        if (trial.input().size() == 1 && !trial.timedOut() && examiner.isLate(trial)) {
          examiner.add(new Finding(Symptom.TOO_SLOW, trial, RANDOM, Finding.Insight.NONE));
        }
      }
      sizer.notePace(trials);
      if (examiner.hasFound(Symptom::isWrongAnswer)) {
        enough =
            Math.min(
                enough, (mazes / MazeQueue.ROUND + ROUNDS_AFTER_WRONG_ANSWER) * MazeQueue.ROUND);
      }
      mazes += batch.size();
    }
    return mazes;
  }
}
