package pushingboxes.stress;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.run.Clock;
import pushingboxes.run.Program;
import pushingboxes.run.Run;
import pushingboxes.support.Mazes;

/** A program with no process, on a clock of its own that only its runs move. */
final class FakeProgram implements Program, Clock {
  /** What a program throws in place of never ending. */
  static final class Hang extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Function<List<Maze>, String> logic;
  private ToDoubleFunction<List<Maze>> time = mazes -> 0.002 + 1e-5 * cells(mazes);
  private StringWriter input = new StringWriter();
  private double now;
  private int runs;
  private int runsUntilCtrlC = Integer.MAX_VALUE;
  private long errorBytes;

  FakeProgram(Function<List<Maze>, String> logic) {
    this.logic = logic;
  }

  /** A program that prints our answer to each maze, as a function changes it. */
  static FakeProgram editing(BiFunction<Maze, Solution, String> edit) {
    Solver solver = new Solver();
    return new FakeProgram(
        mazes -> Mazes.output(mazes, maze -> edit.apply(maze, solver.solve(maze))));
  }

  static FakeProgram right() {
    return editing((maze, best) -> best.toString());
  }

  static int cells(List<Maze> mazes) {
    return mazes.stream().mapToInt(Maze::cells).sum();
  }

  FakeProgram taking(ToDoubleFunction<List<Maze>> seconds) {
    time = seconds;
    return this;
  }

  FakeProgram writingToStderr(long bytes) {
    errorBytes = bytes;
    return this;
  }

  FakeProgram interruptedAfter(int count) {
    runsUntilCtrlC = count;
    return this;
  }

  int runs() {
    return runs;
  }

  @Override
  public Writer newInput() {
    input = new StringWriter();
    return input;
  }

  @Override
  public Run run(double timeout, long mostOutput) throws IOException, InterruptedException {
    if (runs++ == runsUntilCtrlC) {
      throw new InterruptedException();
    }
    List<Maze> mazes = Mazes.read(Mazes.stream(input.toString()));
    double seconds = time.applyAsDouble(mazes);
    try {
      // As a real one, a run that is only just late may end before it is stopped.
      return seconds < timeout + 0.05 ? ran(0, seconds, logic.apply(mazes)) : ran(137, timeout, "");
    } catch (Hang e) {
      return ran(137, timeout, "");
    } catch (IllegalStateException e) {
      return ran(1, seconds, "", e.getMessage().split("\n", -1));
    }
  }

  private Run ran(int exitCode, double seconds, String output, String... errors) {
    now += seconds;
    return new Run(
        exitCode, seconds, false, List.of(errors), errorBytes, () -> Mazes.stream(output));
  }

  @Override
  public double seconds() {
    return now;
  }
}
