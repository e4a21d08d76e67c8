package pushingboxes.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Maze;

class SuiteTest {
  private static long sum(List<Maze> mazes, ToLongFunction<Maze> measure) {
    return mazes.stream().mapToLong(measure).sum();
  }

  @Test
  void noInputIsHarderThanTheJudgeSizedOne() {
    List<Maze> judge =
        Suite.PARTS.stream()
            .filter(part -> part.name().equals(Suite.JUDGE_SIZED))
            .findAny()
            .orElseThrow()
            .mazes();
    assertThat(judge).hasSize(26).filteredOn(maze -> maze.cells() == 400).hasSize(8);
    for (Suite.Part part : Suite.PARTS) {
      List<Maze> mazes = part.mazes();
      assertThat(mazes).as(part.name()).hasSizeBetween(2, judge.size());
      assertThat(sum(mazes, Maze::cells))
          .as(part.name())
          .isLessThanOrEqualTo(sum(judge, Maze::cells));
      assertThat(sum(mazes, Suite::pairs))
          .as(part.name())
          .isLessThanOrEqualTo(sum(judge, Suite::pairs));
    }
  }

  @Test
  void theExtremesHaveTheMostPushesAndMovesKnown() {
    Solver solver = new Solver();
    List<Maze> extremes = Suite.PARTS.get(Suite.PARTS.size() - 1).mazes();
    assertThat(solver.solve(extremes.get(0)).pushes()).isEqualTo(244);
    assertThat(solver.solve(extremes.get(1)).moves()).isEqualTo(2732);
  }
}
