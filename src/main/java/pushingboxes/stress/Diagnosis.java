package pushingboxes.stress;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Maze;
import pushingboxes.run.Clock;
import pushingboxes.text.Words;

/** Shrinks a finding, and runs the result again to learn what can truly be said of it. */
final class Diagnosis {
  private static final String SOURCE = "an input made while shrinking";
  private static final int MOST_RUNS = 300;

  // A quick program spends its runs long before its backstop, even on a busy machine.
  // A slow one never would, so it is not waited for.
  private static final double BACKSTOP_SECONDS = 120;
  private static final double BACKSTOP_IF_SLOW = 30;

  private static final int REPEATS = 5;
  private static final int MOST_TRIED_ALONE = 64;

  private final Finding finding;
  private final Examiner examiner;
  private final BatchSizer sizer;
  private final double timeout;
  private final Clock clock;
  private final Consumer<String> progress;
  private final Solver solver = new Solver();
  private final Map<List<Maze>, Trial> failures = new HashMap<>(); // by their very mazes

  Diagnosis(
      Finding finding,
      Examiner examiner,
      BatchSizer sizer,
      double timeout,
      Clock clock,
      Consumer<String> progress) {
    this.finding = finding;
    this.examiner = examiner;
    this.sizer = sizer;
    this.timeout = timeout;
    this.clock = clock;
    this.progress = progress;
  }

  Finding run() throws IOException, InterruptedException {
    if (finding.symptom() == Symptom.TOO_SLOW || finding.insight() != Finding.Insight.NONE) {
      return finding;
    }
    List<Maze> mazes = shrink(upToTheFault());
    boolean eachPasses = mazes.size() > 1 && mazes.size() <= MOST_TRIED_ALONE;
    for (int i = 0; eachPasses && i < mazes.size(); i++) {
      if (fails(List.of(mazes.get(i)))) {
        eachPasses = false;
        mazes = shrink(List.of(mazes.get(i)));
      }
    }
    Finding.Insight insight = eachPasses ? Finding.Insight.ONLY_TOGETHER : Finding.Insight.NONE;
    return finding.symptom() == Symptom.HANG
        ? confirmHang(mazes, insight)
        : confirm(mazes, insight);
  }

  private List<Maze> upToTheFault() throws IOException, InterruptedException {
    List<Maze> all = finding.trial().input().mazes();
    int count =
        finding
            .trial()
            .fault(finding.symptom())
            .map(fault -> (int) fault.maze())
            .orElse(all.size());
    return count < all.size() && fails(all.subList(0, count)) ? all.subList(0, count) : all;
  }

  private List<Maze> shrink(List<Maze> mazes) throws IOException, InterruptedException {
    double end = clock.seconds() + (sizer.isSlow() ? BACKSTOP_IF_SLOW : BACKSTOP_SECONDS);
    return new Shrinker(this::fails, MOST_RUNS, () -> clock.seconds() > end).shrink(mazes);
  }

  private boolean fails(List<Maze> mazes) throws IOException, InterruptedException {
    progress.accept(
        "Found a failure; shrinking it: " + Words.count(mazes.size(), "maze") + " in this run");
    Input input = Input.solved(mazes, solver);
    int mostCells = Math.max(sizer.cells(), finding.trial().input().cells());
    for (int from = 0; from < input.size(); ) {
      Input part = input.take(from, mostCells);
      for (Trial trial : examiner.examine(part, SOURCE, timeout)) {
        if (trial.symptoms().contains(finding.symptom())) {
          failures.put(input.mazes(), trial);
          return true;
        }
      }
      from += part.size();
    }
    return false;
  }

  private Finding confirm(List<Maze> mazes, Finding.Insight insight)
      throws IOException, InterruptedException {
    for (int i = 0; i < REPEATS; i++) {
      if (!fails(mazes)) {
        return finding.with(
            failures.getOrDefault(mazes, finding.trial()), Finding.Insight.DOES_NOT_REPEAT);
      }
    }
    return finding.with(failures.get(mazes), insight);
  }

  /** Shrinking is impatient with a hang, so its result must be seen to overrun clearly. */
  private Finding confirmHang(List<Maze> mazes, Finding.Insight insight)
      throws IOException, InterruptedException {
    Trial shrunk = examiner.attempt(Input.solved(mazes, solver), Examiner.OVERRUN * timeout);
    if (shrunk.timedOut()) {
      return finding.with(shrunk, insight);
    }
    boolean repeats =
        examiner.attempt(finding.trial().input(), Examiner.OVERRUN * timeout).timedOut();
    return repeats ? finding : finding.with(finding.trial(), Finding.Insight.DOES_NOT_REPEAT);
  }
}
