package pushingboxes.stress;

import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.run.Clock;
import pushingboxes.run.Run;
import pushingboxes.support.Mazes;

/** A program with no process, on a clock of its own that only its runs move. */
final class FakeProgram implements Subject, Clock {
  /** What a program throws in place of never ending. */
  static final class Hang extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Function<List<Maze>, String> logic;
  private ToDoubleFunction<List<Maze>> time = mazes -> 0.002 + 1e-5 * cells(mazes);
  private double now;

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

  @Override
  public Reply answer(String input, double timeout) throws IOException {
    List<Maze> mazes = Mazes.read(Mazes.stream(input));
    double seconds = time.applyAsDouble(mazes);
    Reply reply = new Reply(new Run(Run.Ending.TIMED_OUT, 137, List.of(), timeout), "");
    try {
      if (seconds < timeout) {
        reply = new Reply(new Run(Run.Ending.FINISHED, 0, List.of(), seconds), logic.apply(mazes));
      }
    } catch (Hang e) {
      // The reply stands.
    } catch (IllegalStateException e) {
      reply = new Reply(new Run(Run.Ending.CRASHED, 1, List.of(e.getMessage()), seconds), "");
    }
    now += reply.run().seconds();
    return reply;
  }

  @Override
  public double seconds() {
    return now;
  }
}
