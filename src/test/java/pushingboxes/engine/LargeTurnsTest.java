package pushingboxes.engine;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.generate.Dice;
import pushingboxes.generate.Family;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;
import pushingboxes.maze.Solution;
import pushingboxes.support.Mazes;
import pushingboxes.support.Oracle;

/**
 * The remedies for huge mazes change no walk, and keep the searching near the size of the answer.
 */
class LargeTurnsTest {
  @Test
  void thinningAndTwoEndsKeepEveryTurnLetterForLetter() {
    Dice dice = new Dice(1);
    long filled = 0;
    for (Maze maze : Mazes.generate(Family.MIXED, 1000, 2)) {
      Grid grid = new Grid(maze.gridSize());
      grid.load(maze);
      List<Integer> gates =
          IntStream.range(0, grid.size())
              .filter(c -> maze.isOpen(c) && dice.chance(3))
              .boxed()
              .toList();
      WalkSearch plain = new WalkSearch(grid);
      WalkSearch thinned = new WalkSearch(grid);
      TwoEndedSearch twoEnded = new TwoEndedSearch(grid, dice.between(1, 5));
      byte[] floor = new byte[grid.size()];
      BitSet cells = new BitSet();
      gates.forEach(cells::set);
      new RoomThinner(grid, thinned, floor).thinFor(cells, dice.between(2, 30));
      plain.load(grid.floor());
      thinned.load(floor);
      twoEnded.begin(new BestRoutes(grid));
      filled +=
          IntStream.range(0, grid.size()).filter(c -> maze.isOpen(c) && floor[c] == 0).count();
      for (int gate : gates) {
        for (int turn = 0; turn < 16; turn++) {
          int from = grid.behind(gate, turn / 4);
          int to = grid.behind(gate, turn % 4);
          if (maze.isOpen(from) && maze.isOpen(to)) {
            int limit = dice.chance(50) ? grid.size() : dice.below(30);
            String expected = walk(plain, gate, from, to, limit);
            assertThat(walk(thinned, gate, from, to, limit)).isEqualTo(expected);
            assertThat(walk(twoEnded, gate, from, to, limit)).isEqualTo(expected);
          }
        }
      }
    }
    assertThat(filled).isGreaterThan(10_000);
  }

  private static String walk(TurnFinder finder, int box, int from, int to, int limit) {
    int length = finder.search(box, from, to, limit);
    if (length == limit + 1) {
      return "none";
    }
    byte[] letters = new byte[length];
    finder.writeMoves(letters, 0);
    return new String(letters, US_ASCII);
  }

  // Large enough that the engine thins the room part of the way through.
  @ParameterizedTest
  @ValueSource(ints = {0, 3, 5, 6})
  void aRingThroughARoomMatchesTheOracle(int orientation) {
    Maze upright = Mazes.ringThroughRoom(30, 30, orientation * 3, orientation);
    Maze maze = Sketch.of(upright).oriented(orientation).toMaze();
    assertThat(new Solver().solve(maze).toString())
        .hasSizeGreaterThan(10_000)
        .isEqualTo(Oracle.solve(Mazes.rows(maze)));
  }

  /** The cells searched for a maze's turns. */
  private static long work(Maze maze, int maxMoves, long mostWork) {
    Grid grid = new Grid(maze.gridSize());
    WalkerReach reach = new WalkerReach(grid);
    TurnFinder finder = new LargeTurns(grid, reach, mostWork);
    new TwoLevelBfs(grid, reach, finder).solve(maze, maxMoves);
    return finder.work();
  }

  private static long work(Maze maze) {
    return work(maze, Limits.MAX_MOVES, Limits.MAX_SEARCHED);
  }

  static List<Arguments> shapes() {
    return List.of(
        arguments(
            "one room that every turn crosses", Mazes.ringThroughRoom(100, 300, 0, 1), 2_000_000),
        arguments(
            "a room that half the turns cross and half dip into", Mazes.shafts(120), 1_200_000),
        arguments("a room that every turn dips into", Mazes.gatesUnderRoom(600), 1_200_000));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("shapes")
  void searchesFewCellsForTheSameAnswer(String shape, Maze maze, long mostWork) {

    Solution plain = TwoLevelBfs.plain(maze.gridSize()).solve(maze, Limits.MAX_MOVES).orElseThrow();
    assertThat(new Solver().solve(maze)).hasToString(plain.toString());
    assertThat(work(maze)).as(shape).isLessThan(mostWork);
  }

  @Test
  void writingTheAnswerSearchesNoTurnAgain() {
    Maze maze = Mazes.ring(2);
    long work = work(maze);
    assertThat(work).isPositive().isLessThan(2L * new Solver().solve(maze).moves());
  }

  @Test
  void anAnswerOverTheMovesAllowedIsNotPricedToItsEnd() {
    Maze ring = Mazes.ring(300);
    assertThat(work(ring, 10_000, Limits.MAX_SEARCHED)).isLessThan(work(ring) / 20);
  }

  @Test
  void refusesAMazePastTheLimitOnSearching() {
    assertThatThrownBy(() -> work(Mazes.shafts(120), Limits.MAX_MOVES, 100_000))
        .isInstanceOf(LimitException.class)
        .hasMessageStartingWith("the walker's search is over the limit of 100,000 cells");
  }
}
