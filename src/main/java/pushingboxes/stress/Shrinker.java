package pushingboxes.stress;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Maze;

/**
 * Makes a list of mazes smaller while a predicate holds for it. It knows nothing else, and its
 * budget counts questions and cells, not time, so the same answers give the same result.
 */
final class Shrinker {
  /** The predicate. */
  interface Failure {
    boolean isShownBy(List<Maze> mazes) throws IOException, InterruptedException;
  }

  private static final int SMALL_ENOUGH_CELLS = 20;
  private static final int GROUP_GROWTH = 8;
  private static final int LARGEST_GROUP = 512;
  private static final int CELLS_PER_RUN = 2000; // about what starting a program costs

  private final Failure failure;
  private final int mostRuns;
  private final BooleanSupplier mustStop;
  private final Solver solver = new Solver();
  private List<Maze> smallest = List.of();
  private int runs;
  private long cellsLeft; // bounds the work on large mazes, which seldom shrink much

  /** Dropping mazes and simplifying them may each take {@code mostRuns} questions. */
  Shrinker(Failure failure, int mostRuns, BooleanSupplier mustStop) {
    this.failure = failure;
    this.mostRuns = mostRuns;
    this.mustStop = mustStop;
  }

  /** Takes mazes that show the failure, and returns mazes that do. */
  List<Maze> shrink(List<Maze> mazes) throws IOException, InterruptedException {
    smallest = mazes;
    runs = 0;
    cellsLeft = Long.MAX_VALUE;
    dropMazes();
    runs = 0; // so that the result does not depend on how many mazes came with the failing one
    cellsLeft = (long) CELLS_PER_RUN * mostRuns;
    simplifyMazes();
    return smallest;
  }

  /** Keeps the first maze that fails, and those before it that it needs. */
  private void dropMazes() throws IOException, InterruptedException {
    int size = smallest.size();
    if (size > 1 && adopt(smallest.subList(0, size - 1))) {
      smallest = shortestFailingStart(smallest);
    }
    for (int kept = 1; kept <= 2 && kept < smallest.size(); kept++) {
      adopt(smallest.subList(smallest.size() - kept, smallest.size()));
    }
    for (int cut = smallest.size() / 2; cut >= 1; cut = Math.min(cut, smallest.size()) / 2) {
      for (int end = smallest.size() - 1; end > 0 && hasBudget(); end -= cut) {
        List<Maze> rest = new ArrayList<>(smallest);
        rest.subList(Math.max(end - cut, 0), end).clear();
        adopt(rest);
      }
    }
  }

  private List<Maze> shortestFailingStart(List<Maze> failing)
      throws IOException, InterruptedException {
    int passes = 0;
    int fails = failing.size();
    while (fails - passes > 1) {
      int middle = (passes + fails) / 2;
      if (ask(failing.subList(0, middle))) {
        fails = middle;
      } else {
        passes = middle;
      }
    }
    return failing.subList(0, fails);
  }

  private void simplifyMazes() throws IOException, InterruptedException {
    if (smallest.size() > 2) {
      adopt(Collections.nCopies(smallest.size(), Simplifications.SIMPLEST));
    }
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int i = smallest.size() - 1; i >= 0 && hasBudget(); i--) {
        Maze maze = smallest.get(i);
        changed |=
            adoptAny(i, Simplifications.near(maze, solver))
                || (maze.cells() > SMALL_ENOUGH_CELLS
                    && hasBudget()
                    && adoptAny(i, Simplifications.reworked(maze, solver)));
      }
    }
  }

  /**
   * Puts the first candidate that keeps the failure in place of a maze. A question is the cost, so
   * where one maze fails alone, ever larger groups of candidates share one.
   */
  private boolean adoptAny(int index, List<Maze> candidates)
      throws IOException, InterruptedException {
    int size = 1;
    for (int from = 0; from < candidates.size() && hasBudget(); ) {
      List<Maze> group = candidates.subList(from, Math.min(from + size, candidates.size()));
      if (group.size() == 1 || ask(group)) {
        group = shortestFailingStart(group);
        List<Maze> mazes = new ArrayList<>(smallest);
        mazes.set(index, group.get(group.size() - 1));
        if (adopt(mazes)) {
          return true;
        }
      }
      from += group.size();
      size = smallest.size() == 1 ? Math.min(GROUP_GROWTH * size, LARGEST_GROUP) : 1;
    }
    return false;
  }

  private boolean adopt(List<Maze> mazes) throws IOException, InterruptedException {
    boolean fails = ask(mazes);
    smallest = fails ? mazes : smallest;
    return fails;
  }

  private boolean ask(List<Maze> mazes) throws IOException, InterruptedException {
    if (!hasBudget()) {
      return false;
    }
    runs++;
    cellsLeft -= mazes.stream().mapToInt(Maze::cells).sum();
    return failure.isShownBy(mazes);
  }

  private boolean hasBudget() {
    return runs < mostRuns && cellsLeft > 0 && !mustStop.getAsBoolean();
  }
}
