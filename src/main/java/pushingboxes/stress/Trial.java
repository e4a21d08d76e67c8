package pushingboxes.stress;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeFormatter;
import pushingboxes.judge.Checker;
import pushingboxes.judge.Fault;
import pushingboxes.maze.Maze;

/** One run of the program on some mazes, judged as {@code check} would. */
final class Trial {
  final List<Maze> mazes;
  final Run run;
  final Checker checker;
  private final List<Fault> faults = new ArrayList<>(); // faults[i] = that of mazes[i], or null

  Trial(Program program, List<Maze> mazes, double timeout, Solver solver)
      throws IOException, InterruptedException {
    this.mazes = List.copyOf(mazes);
    run = program.run(MazeFormatter.input(mazes), timeout);
    checker = new Checker(output(), null, true);
    if (finished()) {
      for (Maze maze : mazes) {
        faults.add(checker.judge(maze, solver.solve(maze)));
      }
      checker.finish();
    }
  }

  InputStream output() {
    return new ByteArrayInputStream(run.output().getBytes(StandardCharsets.UTF_8));
  }

  boolean finished() {
    return run.ending() == Run.Ending.FINISHED;
  }

  boolean passed() {
    return finished() && checker.fault() == null;
  }

  /** Whether this trial failed, and in the way that {@code other} did. */
  boolean failsLike(Trial other) {
    return !passed()
        && run.ending() == other.run.ending()
        && (!finished() || checker.fault().kind() == other.checker.fault().kind());
  }

  /** The index of the maze most likely to have the fault that {@code other} has, or -1. */
  int blame(Trial other) {
    if (!finished()) {
      // Right only if the program flushes each answer, but it costs one run to find out.
      long answered = run.output().lines().filter(String::isBlank).count();
      return (int) Math.min(answered, mazes.size() - 1);
    }
    for (int i = 0; other.finished() && i < faults.size(); i++) {
      if (faults.get(i) != null && faults.get(i).kind() == other.checker.fault().kind()) {
        return i;
      }
    }
    return -1;
  }

  /** Whether every maze was answered, and none with the fault that {@code other} has. */
  boolean clears(Trial other) {
    return finished()
        && !failsLike(other)
        && blame(other) < 0
        && faults.stream().noneMatch(f -> f != null && f.kind() == Fault.Kind.WRONG_BLOCK);
  }
}
