package pushingboxes.stress;

import java.io.IOException;
import java.util.List;
import pushingboxes.maze.Maze;
import pushingboxes.run.Clock;
import pushingboxes.verdict.Verdict;

/**
 * Has inputs judged. A late run may be a stall of the machine or too much work, and is looked into.
 */
final class Examiner {
  // A random input of this size is well within what the judge asks.
  private static final int MODEST_CELLS = 1000;
  private static final int MODEST_MAZES = 26;
  private static final int PARTS = 32;
  // Any program is quick on mazes this small, so there a short wait tells as much as a long one.
  private static final int SMALL_CELLS = 64;
  private static final int MOST_RUNS = 100;

  private final Subject subject;
  private final Findings findings;
  private final double timeout;
  private final Clock clock;

  private int stalls;

  Examiner(Subject subject, Findings findings, double timeout, Clock clock) {
    this.subject = subject;
    this.findings = findings;
    this.timeout = timeout;
    this.clock = clock;
  }

  /** For an input that any program must finish in time. Returns the seconds that it took. */
  double examine(Batch batch) throws IOException, InterruptedException {
    return settle(subject.run(batch));
  }

  /** For an input that may be too large for one run. Returns its seconds, besides starting. */
  double examineRandom(Batch batch) throws IOException, InterruptedException {
    Attempt whole = subject.run(batch);
    boolean modest =
        batch.size() == 1 || (batch.size() <= MODEST_MAZES && batch.cells() <= MODEST_CELLS);
    if (modest || !whole.is(Verdict.Grade.TLE)) {
      return settle(whole) - subject.startUp();
    }
    double work = 0;
    for (int from = 0; from < batch.size() && !findings.areGrave(); ) {
      Batch part =
          batch.take(
              from, Math.min(Math.max(batch.cells() / PARTS, MODEST_CELLS), batch.cells() / 2));
      work += examineRandom(part);
      from += part.size();
    }
    // If the parts are quick, it was not the amount of work that stopped the whole.
    if (!findings.areGrave() && work < (timeout - subject.startUp()) / 2) {
      settle(whole);
    }
    return work;
  }

  private double settle(Attempt first) throws IOException, InterruptedException {
    Attempt attempt = first;
    if (first.is(Verdict.Grade.TLE)) {
      findings.suspect(first);
      attempt = repeat(first.batch());
      if (attempt.seconds() < timeout / 2 && !attempt.isGrave() && ++stalls > 1) {
        findings.note(first);
        findings.addHint(Diagnosis.DOES_NOT_REPEAT);
      }
    }
    findings.note(attempt);
    return attempt.seconds();
  }

  /** Runs a late input again, or in its place a smaller one that fails too. */
  private Attempt repeat(Batch late) throws IOException, InterruptedException {
    if (late.mazes().stream().allMatch(maze -> maze.cells() <= SMALL_CELLS)) {
      double deadline = clock.seconds() + 1.5 * timeout;
      List<Maze> smaller =
          new Shrinker(
                  mazes -> subject.runImpatiently(Batch.solved(mazes)).isGrave(),
                  MOST_RUNS,
                  () -> clock.seconds() > deadline)
              .shrink(late.mazes());
      Attempt attempt = subject.run(Batch.solved(smaller));
      if (attempt.isGrave() || smaller.equals(late.mazes())) {
        return attempt;
      }
    }
    return subject.run(late);
  }

  /** The runs that were late, and quick when repeated. */
  int stalls() {
    return stalls;
  }
}
