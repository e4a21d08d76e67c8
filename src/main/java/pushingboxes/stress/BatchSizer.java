package pushingboxes.stress;

import java.util.List;
import pushingboxes.maze.Limits;

/** How fast the program has been, so that a slow one gets small batches and is not called hung. */
final class BatchSizer {
  private static final int FEWEST_CELLS = Limits.JUDGE_SIDE * Limits.JUDGE_SIDE;
  private static final int JUDGE_FILE_CELLS = 10 * FEWEST_CELLS;
  private static final int GROWTH = 8;
  private static final double SHARE_OF_TIMEOUT = 0.25; // what a batch should take
  private static final double LEAST_PATIENCE = 0.125; // as a share of the timeout
  private static final double MARGIN = 3; // over the usual time, before a run counts as hung

  private final double timeout;
  private double startUp = Double.POSITIVE_INFINITY; // the fastest run so far
  private double secondsPerCell;
  private int cells = JUDGE_FILE_CELLS;

  BatchSizer(double timeout) {
    this.timeout = timeout;
  }

  /** Notes any run that finished. */
  void noteStartUp(Trial trial) {
    startUp = Math.min(startUp, trial.run().seconds());
  }

  /** Notes the runs that one input took, if its mazes were of the usual mix. */
  void notePace(List<Trial> trials) {
    int done = trials.stream().mapToInt(trial -> trial.input().cells()).sum();
    secondsPerCell = workSeconds(trials) / done;
    double fitting =
        SHARE_OF_TIMEOUT * (timeout - startUp()) / Math.max(secondsPerCell, Double.MIN_NORMAL);
    cells =
        (int) Math.max(FEWEST_CELLS, Math.min(fitting, GROWTH * (double) Math.max(cells, done)));
  }

  /** The time that some runs took besides starting. */
  double workSeconds(List<Trial> trials) {
    return trials.stream().mapToDouble(trial -> trial.run().seconds() - startUp()).sum();
  }

  /** The most cells that one run should get. */
  int cells() {
    return cells;
  }

  /** Whether a batch can be no larger than a judge's file. */
  boolean isSlow() {
    return cells < JUDGE_FILE_CELLS;
  }

  /** A time after which a run has very likely hung. */
  double patience(Input input) {
    double usual = startUp() + secondsPerCell * input.cells();
    return Math.min(timeout, Math.max(LEAST_PATIENCE * timeout, MARGIN * usual));
  }

  private double startUp() {
    return Double.isInfinite(startUp) ? 0 : startUp;
  }
}
