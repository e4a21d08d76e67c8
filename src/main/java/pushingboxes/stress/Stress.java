package pushingboxes.stress;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.generate.Suite;
import pushingboxes.judge.Rules;
import pushingboxes.maze.Limits;
import pushingboxes.run.Clock;
import pushingboxes.run.Program;
import pushingboxes.text.Words;
import pushingboxes.verdict.Verdict;

/** Runs a program on inputs from the smallest to the largest, and shrinks its first failure. */
public final class Stress {
  private static final int SMALLEST_SIDE = 3;
  private static final int SMALL_SIDE = 6;
  private static final int MAZES_OF_A_SIDE = 50;
  private static final int FIRST_BATCH_CELLS = 4000; // as in a judge's file
  private static final int GROWTH = 8;
  private static final double SHARE_OF_TIMEOUT = 0.25; // what a batch should take
  private static final int FEW_MAZES = 2000;

  /**
   * What to search with.
   *
   * @param seconds for the random search
   * @param timeout the seconds that one run may take
   */
  public record Plan(long seed, double seconds, double timeout, Rules rules, boolean colour) {}

  /** Hears how the search is going. */
  public interface Listener {
    void progress(String status);

    /** Called for the first finding and for a graver one, before either is shrunk. */
    void found(Verdict verdict, String input) throws IOException;
  }

  private final Plan plan;
  private final Clock clock;
  private final Listener listener;
  private final Subject subject;
  private final Findings findings;
  private final Examiner examiner;
  private long fixed; // mazes before the random search
  private long random;
  private double judgeSeconds;
  private boolean finished;

  public Stress(Program program, Plan plan, Clock clock, Listener listener) {
    this.plan = plan;
    this.clock = clock;
    this.listener = listener;
    subject = new Subject(program, plan);
    findings = new Findings(listener);
    examiner = new Examiner(subject, findings, plan.timeout(), clock);
  }

  public void run() throws IOException, InterruptedException {
    examiner.examine(Batch.solved(List.of(Simplifications.SIMPLEST)));
    fixed++;
    examine(Suite.TRAP_PARTS);
    searchSmallMazes();
    examine(Suite.LARGER_PARTS);
    searchAtRandom();
    if (findings.current() != null && !findings.current().is(Verdict.Grade.TLE)) {
      listener.progress("Found a failure; shrinking it");
      new Diagnosis(subject, findings, clock).run();
    }
    finished = true;
  }

  private void examine(List<Suite.Part> parts) throws IOException, InterruptedException {
    for (int i = 0; i < parts.size() && !findings.areGrave(); i++) {
      Suite.Part part = parts.get(i);
      listener.progress("The suite: " + part.name());
      Batch batch = Batch.solved(part.mazes());
      double seconds = examiner.examine(batch);
      judgeSeconds = part.name().equals(Suite.JUDGE_SIZED) ? seconds : judgeSeconds;
      fixed += batch.size();
      if (seconds >= plan.timeout() && findings.current().batch().equals(batch)) {
        findings.addHint("The input is the suite's '" + part.name() + "'.");
      }
    }
  }

  private void searchSmallMazes() throws IOException, InterruptedException {
    double work = 0;
    // Each side takes several times as long as the last, so a slow program is spared the rest.
    for (int side = SMALLEST_SIDE;
        side <= SMALL_SIDE && work < plan.timeout() / 20 && !findings.areGrave();
        side++) {
      listener.progress("Random mazes of " + side + "x" + side);
      Generator mixed = new Generator(Family.MIXED, side, side, Generator.ANY_DENSITY, plan.seed());
      work +=
          examiner.examineRandom(
              Batch.solved(Stream.generate(mixed::next).limit(MAZES_OF_A_SIDE).toList()));
      fixed += MAZES_OF_A_SIDE;
    }
  }

  private void searchAtRandom() throws IOException, InterruptedException {
    MazeQueue queue = new MazeQueue(plan.seed());
    double began = clock.seconds();
    int cells = cellsThatFit(FIRST_BATCH_CELLS, judgeSeconds - subject.startUp());
    while (!findings.areGrave() && clock.seconds() - began < plan.seconds()) {
      listener.progress(
          Words.grouped(random) + " random mazes in " + (int) (clock.seconds() - began) + " s");
      Batch batch = queue.take(cells);
      double work = examiner.examineRandom(batch);
      // The last of a round may be too small a sample to go by.
      cells =
          2 * batch.cells() < cells && work < SHARE_OF_TIMEOUT * plan.timeout()
              ? cells
              : cellsThatFit(batch.cells(), work);
      random += batch.size();
    }
  }

  /** The size for the next batch, if so many cells took so many seconds. */
  private int cellsThatFit(int cells, double seconds) {
    double spare = SHARE_OF_TIMEOUT * (plan.timeout() - subject.startUp());
    return (int)
        Math.max(
            Limits.JUDGE_SIDE * Limits.JUDGE_SIDE,
            cells * Math.min(GROWTH, spare / Math.max(seconds, 0)));
  }

  /** In the judge's format; empty if nothing was found. */
  public Optional<String> failingInput() {
    return Optional.ofNullable(findings.current()).map(Attempt::input);
  }

  /** What has been found, even if {@link #run} was cut short. */
  public String report() {
    String seed = "--seed " + plan.seed();
    if (findings.current() != null) {
      return findings.report(
          (finished ? "Repeat with " : "This was stopped early; repeat with ") + seed);
    }
    String passed = "no fault found in " + Words.count(fixed + random, "maze");
    if (!finished) {
      return fixed == 0 ? "" : "stopped early: " + passed + " (" + seed + ")\n";
    }
    return ("ok " + passed + "; the judge-sized file took " + Words.seconds(judgeSeconds))
        + (" of the " + Words.limit(plan.timeout()) + " allowed; memory is not checked")
        + (random >= FEW_MAZES ? "" : "; the random search was short, so give it more --seconds")
        + (examiner.stalls() == 0 ? "" : "; one run stalled, but was quick when repeated")
        + (" (" + seed + ")\n");
  }
}
