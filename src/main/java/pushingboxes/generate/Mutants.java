package pushingboxes.generate;

import java.util.List;
import java.util.function.Predicate;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Sketch;
import pushingboxes.maze.Solution;

/** Mazes within the judge's size that overflow a fixed array: seeds, changed but kept extreme. */
final class Mutants {
  static final Mutants LONG = new Mutants(Seeds.LONG, solution -> solution.moves() >= 600);
  static final Mutants WINDING = new Mutants(Seeds.WINDING, solution -> solution.pushes() >= 130);

  private static final int MUTATIONS = 6;

  private final List<Sketch> seeds; // squares
  private final Predicate<Solution> extreme;

  private Mutants(List<Sketch> seeds, Predicate<Solution> extreme) {
    this.seeds = seeds;
    this.extreme = extreme;
  }

  /** A seed that fits, turned at random, with those random changes that keep it extreme. */
  Sketch draw(int rows, int cols, Dice dice, Solver solver) {
    Sketch seed;
    do {
      seed = dice.pick(seeds);
    } while (seed.rows() > Math.min(rows, cols));
    Sketch sketch = seed.oriented(dice.below(Sketch.ORIENTATIONS));
    for (int i = 0; i < MUTATIONS; i++) {
      int row = dice.below(sketch.rows());
      int col = dice.below(sketch.cols());
      sketch.toggle(row, col);
      if (!extreme.test(solver.solve(sketch.toMaze()))) {
        sketch.toggle(row, col);
      }
    }
    return Shapes.embed(sketch, rows, cols, dice);
  }
}
