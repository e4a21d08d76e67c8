package pushingboxes.generate;

import java.util.List;
import java.util.function.BiPredicate;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;

/** Mazes within the judge's size that overflow a fixed array: seeds, changed but kept extreme. */
final class Mutants {
  static final Mutants LONG =
      new Mutants(Seeds.LONG, 6, (solver, maze) -> solver.solveWithin(maze, 600 - 1).isEmpty());
  static final Mutants WINDING =
      new Mutants(Seeds.WINDING, 3, (solver, maze) -> solver.solve(maze).pushes() >= 130);

  private final List<Maze> seeds; // squares
  private final int mutations;
  private final BiPredicate<Solver, Maze> extreme;

  private Mutants(List<Maze> seeds, int mutations, BiPredicate<Solver, Maze> extreme) {
    this.mutations = mutations;
    this.seeds = seeds;
    this.extreme = extreme;
  }

  /** A seed that fits, turned at random, with those random changes that keep it extreme. */
  Sketch draw(int rows, int cols, Dice dice, Solver solver) {
    Maze seed;
    do {
      seed = dice.pick(seeds);
    } while (seed.rows() > Math.min(rows, cols));
    Sketch sketch = Sketch.of(seed).oriented(dice.below(Sketch.ORIENTATIONS));
    for (int i = 0; i < mutations; i++) {
      int row = dice.below(sketch.rows());
      int col = dice.below(sketch.cols());
      sketch.toggle(row, col);
      if (!extreme.test(solver, sketch.toMaze())) {
        sketch.toggle(row, col);
      }
    }
    return Shapes.embed(sketch, rows, cols, dice);
  }
}
