package pushingboxes.stress;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;

/**
 * The mazes to try, in an order that only the seed decides: known traps, then each family in turn.
 */
final class Supply {
  private static final List<String> TRAPS =
      List.of(
          "..T SB. ...", // the best side of the target is not the first one reached
          "S.T ... .B. ...", // the first route with the fewest pushes has too many moves
          "TS. .B. ...",
          "S#... TB...", // the box must come back over a cell that it has left
          ".#... STB..",
          "#... STB.", // the walker must cross the target
          "S.. .B. ..T", // equal routes
          ".BTS ....", // equal walks
          "B.S ..T", // the box is in a corner
          "S#.B.T", // the walker is shut out
          "ST.B.", // the walker cannot pass the box
          "SBT", // one push and no walk
          // the side from which the box enters a cell matters
          "..#.... ...#.B. ......# ..#...# ...#... ...T..# S...#..");

  private final Deque<Maze> waiting = new ArrayDeque<>();
  private final List<Generator> generators = new ArrayList<>();

  Supply(long seed) {
    for (String trap : TRAPS) {
      for (int orientation = 0; orientation < Sketch.ORIENTATIONS; orientation++) {
        waiting.add(Sketch.of(trap).oriented(orientation).toMaze());
      }
    }
    for (Family family : Family.values()) {
      generators.add(new Generator(family, seed * Family.values().length + generators.size()));
    }
  }

  List<Maze> take(int count) {
    List<Maze> mazes = new ArrayList<>();
    while (mazes.size() < count) {
      if (waiting.isEmpty()) {
        generators.forEach(generator -> waiting.add(generator.next()));
      }
      mazes.add(waiting.remove());
    }
    return mazes;
  }

  /** Has these mazes come again, before all others. */
  void putBack(List<Maze> mazes) {
    for (int i = mazes.size() - 1; i >= 0; i--) {
      waiting.addFirst(mazes.get(i));
    }
  }
}
