package pushingboxes.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import pushingboxes.engine.Solver;
import pushingboxes.generate.Family;
import pushingboxes.maze.Maze;
import pushingboxes.support.Mazes;

class ShrinkerTest {
  private static final List<Maze> MAZES = Mazes.generate(Family.MIXED, 200, 1);

  private final Solver solver = new Solver();

  private static List<Maze> shrink(Shrinker.Failure failure, int runs) throws Exception {
    return new Shrinker(failure, runs, () -> false).shrink(MAZES);
  }

  @Test
  void leavesOneSmallMazeThatJustMeetsThePredicate() throws Exception {
    assertThat(
            shrink(mazes -> mazes.stream().anyMatch(maze -> solver.solve(maze).pushes() >= 5), 300))
        .singleElement()
        .satisfies(maze -> assertThat(maze.cells()).isLessThanOrEqualTo(20))
        .satisfies(maze -> assertThat(solver.solve(maze).pushes()).isEqualTo(5));
  }

  @Test
  void keepsAnEarlierMazeThatTheFailureNeeds() throws Exception {
    Shrinker.Failure failure =
        mazes ->
            mazes.stream()
                .dropWhile(solver::isPossible)
                .anyMatch(maze -> maze.rows() == 9 && solver.isPossible(maze));
    List<Maze> shrunk = shrink(failure, 300);
    assertThat(shrunk).hasSize(2);
    assertThat(failure.isShownBy(shrunk)).isTrue();
  }

  @Test
  void keepsToItsBudgetAndStillReturnsAFailure() throws Exception {
    AtomicInteger runs = new AtomicInteger();
    Predicate<Maze> isLong = maze -> solver.solve(maze).moves() > 500;
    assertThat(shrink(mazes -> runs.incrementAndGet() > 0 && mazes.stream().anyMatch(isLong), 20))
        .anyMatch(isLong);
    assertThat(runs).hasValueBetween(10, 40);
  }

  @Test
  void asksNothingOnceItMustStop() throws Exception {
    assertThat(new Shrinker(mazes -> true, 300, () -> true).shrink(MAZES)).isEqualTo(MAZES);
  }
}
