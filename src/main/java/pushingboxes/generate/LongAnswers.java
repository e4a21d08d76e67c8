package pushingboxes.generate;

import java.util.List;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Sketch;

/** Mazes within the judge's size whose answers overflow a fixed buffer. */
final class LongAnswers {
  static final int SMALLEST_SIDE = 14;

  private static final int FEWEST_MOVES = 600;
  private static final int MUTATIONS = 6;

  // Found by simulated annealing on the answer's length: 823, 1,263 and 2,289 moves.
  private static final List<Sketch> SEEDS =
      List.of(
          Sketch.of(
              """
              .......##.....
              ......#.B.#.#S
              #.#.....#...##
              #.#####T#.##..
              ..##...#......
              .......#.#.#..
              ..##.###...#.#
              ##.#..#.#.##..
              ...#..#..#.#.#
              ......#.......
              #.##..#..##...
              ..#.####.#.###
              ..............
              ..#..#.####...
              """),
          Sketch.of(
              """
              .....#.....#....
              .##..#..##...##.
              ..##.#.#S.###...
              #..#...#..#...##
              .#..####..B.#.##
              ###....T#.##.#..
              ...#.#.#........
              .......#.....#..
              #.##..#.#####...
              ..####..##...#.#
              .....#.......#..
              ..#..#..#.#.##.#
              ##..#.#.#.#.....
              .........#..#...
              .##.##.#.#...###
              ....##...#..##.#
              """),
          Sketch.of(
              """
              ....#...#......#...
              .##...#.#.#.##B##..
              ..T####.#..#.......
              #.#...#..#..#...#.#
              #.....#...#.#.S#...
              ..##.#.##...###....
              ..#..#...###...#.##
              #.#......#...#.....
              ..#..##.#..#.#.#...
              ..####..##.###..###
              ..#...#..#.#....#..
              ###......#...##.#..
              ...##.#..####......
              .......##..##...#.#
              #.#.#..#...######..
              #.###...#.......#..
              ..######.#.#..#.#.#
              ............#......
              ..##.#..#...#......
              """));

  private LongAnswers() {}

  /** A seed that fits, turned at random, with those random changes that keep its answer long. */
  static Sketch draw(int rows, int cols, Dice dice, Solver solver) {
    Sketch seed;
    do {
      seed = dice.pick(SEEDS);
    } while (seed.rows() > Math.min(rows, cols));
    Sketch sketch = seed.oriented(dice.below(Sketch.ORIENTATIONS));
    for (int i = 0; i < MUTATIONS; i++) {
      int row = dice.below(sketch.rows());
      int col = dice.below(sketch.cols());
      sketch.toggle(row, col);
      if (solver.solve(sketch.toMaze()).moves() < FEWEST_MOVES) {
        sketch.toggle(row, col);
      }
    }
    return Shapes.embed(sketch, rows, cols, dice);
  }
}
