package pushingboxes.maze;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import pushingboxes.format.MazeFormatter;
import pushingboxes.support.Mazes;

class SketchTest {
  @Test
  void anEditLeavesEarlierMazesAndCopiesAlone() {
    Sketch sketch = Sketch.of("SBT ...");
    Maze before = sketch.toMaze();
    sketch.toggle(1, 0);
    Sketch untouched = sketch.copy();
    Sketch edited = sketch.copy();
    edited.toggle(1, 1);
    sketch.toggle(1, 2);
    assertThat(Mazes.rows(before)).containsExactly("SBT", "...");
    assertThat(Mazes.rows(untouched.toMaze())).containsExactly("SBT", "#..");
    assertThat(Mazes.rows(edited.toMaze())).containsExactly("SBT", "##.");
    assertThat(Mazes.rows(sketch.toMaze())).containsExactly("SBT", "#.#");
  }

  @Test
  void aMovedPieceLeavesFloorAndReplacesWhatWasThere() {
    Sketch sketch = Sketch.of("SBT#");
    assertThat(Mazes.rows(sketch.withPieceAt('S', 0, 3).toMaze())).containsExactly(".BTS");
    assertThat(Mazes.rows(sketch.withPieceAt('S', 0, 0).toMaze())).containsExactly("SBT#");
    assertThat(sketch.withPieceAt('S', 0, 1).isWhole()).isFalse();
  }

  @Test
  void afterAnyEditsTheEngineReadsWhatTheParserWouldGiveIt() throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      int rows = 1 + random.nextInt(6);
      int cols = 3 + random.nextInt(4);
      Sketch sketch = Sketch.ofFloor(rows, cols, () -> random.nextInt(2));
      for (int piece = 0; piece < Symbols.PIECES.length(); piece++) {
        sketch.paint(random.nextInt(rows), piece, Symbols.PIECES.charAt(piece));
      }
      for (int edit = 0; edit < 10; edit++) {
        sketch.toggle(random.nextInt(rows), random.nextInt(cols));
      }
      Maze drawn = sketch.toMaze();
      Maze parsed = Mazes.read(Mazes.stream(MazeFormatter.text(drawn))).get(0);
      assertThat(floor(drawn)).isEqualTo(floor(parsed));
    }
  }

  private static byte[] floor(Maze maze) {
    byte[] floor = new byte[maze.gridSize()];
    maze.copyFloor(floor);
    return floor;
  }
}
