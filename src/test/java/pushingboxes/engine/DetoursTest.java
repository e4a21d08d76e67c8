package pushingboxes.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pushingboxes.generate.Dice;
import pushingboxes.generate.Family;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;
import pushingboxes.support.Mazes;
import pushingboxes.support.Oracle;

/** The two ways in which long turns avoid flooding a room change no walk. */
class DetoursTest {
  @Test
  void thinningAndPincersKeepEveryTurnLetterForLetter() {
    Dice dice = new Dice(1);
    long filled = 0;
    for (Maze maze : Mazes.generate(Family.MIXED, 500, 2)) {
      Grid grid = new Grid(maze.gridSize());
      grid.load(maze);
      WalkSearch search = new WalkSearch(grid);
      BitSet gates = new BitSet();
      IntStream.range(0, grid.size)
          .filter(c -> maze.isOpen(c) && dice.chance(3))
          .forEach(gates::set);
      byte[] thinned = new RoomThinner(grid, search, gates).thin(dice.between(2, 30));
      Pincer pincer = new Pincer(grid, search, dice.between(1, 5));
      filled += IntStream.range(0, grid.size).filter(c -> thinned[c] < grid.floor[c]).count();
      for (int gate : gates.stream().toArray()) {
        for (int turn = 0; turn < 16; turn++) {
          int from = grid.behind(gate, turn / 4);
          int to = grid.behind(gate, turn % 4);
          if (maze.isOpen(from) && maze.isOpen(to)) {
            int limit = dice.chance(50) ? grid.size : dice.below(30);
            byte[] plain =
                walk(search, to, limit, search.measure(grid.floor, gate, from, to, limit));
            for (byte[] floor : List.of(thinned, grid.floor)) {
              assertThat(walk(search, to, limit, pincer.measure(floor, gate, from, to, limit)))
                  .isEqualTo(plain);
            }
          }
        }
      }
    }
    assertThat(filled).isGreaterThan(10_000);
  }

  private static byte[] walk(WalkSearch search, int to, int limit, int length) {
    if (length == limit + 1) {
      return null;
    }
    byte[] letters = new byte[length];
    search.spell(to, letters, 0);
    return letters;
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
}
