package pushingboxes.stress;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;
import pushingboxes.run.Clock;
import pushingboxes.verdict.Verdict;

/** Shrinks a finding, and runs the result again to learn what can truly be said of it. */
final class Diagnosis {
  static final String DOES_NOT_REPEAT =
      "Another run on the same input passed: look for uninitialised memory or randomness.";
  private static final int MOST_RUNS = 300;
  // A compiled program spends its runs long before this. A slow one is not waited for.
  private static final double MOST_SECONDS = 15;
  private static final int REPEATS = 5;
  private static final int MOST_TRIED_ALONE = 64;

  private final Subject subject;
  private final Findings findings;
  private final Clock clock;
  private final double deadline;

  Diagnosis(Subject subject, Findings findings, Clock clock) {
    this.subject = subject;
    this.findings = findings;
    this.clock = clock;
    deadline = clock.seconds() + MOST_SECONDS;
  }

  /** For any finding but a late run. */
  void run() throws IOException, InterruptedException {
    int faulty = (int) findings.current().verdict().maze();
    if (faulty > 0 && faulty < mazes().size()) {
      fails(mazes().subList(0, faulty));
    }
    explain(shrink());
  }

  /** Tells whether it ends with several mazes that each pass alone. */
  private boolean shrink() throws IOException, InterruptedException {
    int gravity = findings.current().gravity();
    new Shrinker(this::fails, MOST_RUNS, () -> clock.seconds() > deadline).shrink(mazes());
    List<Maze> shrunk = mazes();
    boolean eachPasses = eachPassesAlone(shrunk);
    // On the way it may have met a graver failure, or a maze that fails alone.
    boolean changed = findings.current().gravity() > gravity || mazes().size() < shrunk.size();
    return changed ? shrink() : eachPasses;
  }

  private List<Maze> mazes() {
    return findings.current().batch().mazes();
  }

  /** A late run counts for nothing here, since it may just have had too many mazes. */
  private boolean fails(List<Maze> mazes) throws IOException, InterruptedException {
    Attempt attempt = subject.run(Batch.solved(mazes));
    return !attempt.is(Verdict.Grade.TLE) && findings.note(attempt);
  }

  /** If one fails alone, it becomes the finding. */
  private boolean eachPassesAlone(List<Maze> mazes) throws IOException, InterruptedException {
    boolean passes = mazes.size() > 1 && mazes.size() <= MOST_TRIED_ALONE;
    for (int i = 0; passes && i < mazes.size(); i++) {
      Attempt alone = subject.run(Batch.solved(List.of(mazes.get(i))));
      passes = !alone.is(Verdict.Grade.TLE) && !findings.note(alone);
    }
    return passes;
  }

  private void explain(boolean eachPassesAlone) throws IOException, InterruptedException {
    Attempt found = findings.current();
    for (int i = 0; i < REPEATS; i++) {
      if (subject.run(found.batch()).gravity() < found.gravity()) {
        findings.addHint(DOES_NOT_REPEAT);
        return;
      }
    }
    byte[] output = found.is(Verdict.Grade.WA) ? subject.outputFor(found.batch()) : null;
    if (output != null && Arrays.equals(output, subject.outputFor(unlike(found.batch())))) {
      findings.addHint(
          output.length == 0
              ? "It printed nothing for different inputs: does it read stdin and write stdout?"
              : "It printed the same for different inputs: does it read stdin?");
    } else if (eachPassesAlone) {
      findings.addHint("Each maze passes alone: look for state that one leaves to the next.");
    }
  }

  /** An input with another number of mazes, and another answer to the first. */
  private static Batch unlike(Batch batch) {
    Maze other = Sketch.of(batch.answers().get(0).toString().equals("E") ? "TBS" : "SBT").toMaze();
    return Batch.solved(Collections.nCopies(batch.size() + 1, other));
  }
}
