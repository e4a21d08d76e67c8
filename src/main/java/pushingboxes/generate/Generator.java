package pushingboxes.generate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import pushingboxes.engine.Solver;
import pushingboxes.maze.LimitException;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;
import pushingboxes.maze.Stage;

/** An endless series of mazes of one family, fixed by a seed. */
public final class Generator {
  /** In place of the rows or the columns: any number that the judge allows. */
  public static final int ANY_SIDE = 0;

  /** In place of a density: from 0 to 35%, drawn anew for each maze. */
  public static final int ANY_DENSITY = -1;

  private static final int MOST_ROCK = 35;
  private static final int IMPOSSIBLE_EVERY = 7;
  private static final int LARGEST_EVERY = 5;
  private static final int LONG_WAY_ROUND = 10;
  private static final int MOST_TRIES = 300;
  private static final int MOST_CELLS_TRIED = 30_000_000;

  private record Size(int rows, int cols) {}

  private final Family family;
  private final int density;
  private final Dice dice;
  private final Solver solver = new Solver();
  private final Map<Family, List<Size>> sizes = new EnumMap<>(Family.class);
  private final List<Family> mixture = new ArrayList<>(); // each as often as its weight
  private final List<Family> deck = new ArrayList<>(); // what is left to deal of the mixture
  private long count;

  public Generator(Family family, long seed) {
    this(family, ANY_SIDE, ANY_SIDE, ANY_DENSITY, seed);
  }

  /**
   * The {@code density} is the percentage of rock in the scatter, thin and tiny families.
   *
   * @throws IllegalArgumentException if the family has no maze of that size
   */
  public Generator(Family family, int rows, int cols, int density, long seed) {
    this.family = family;
    this.density = density;
    dice = new Dice(seed);
    for (Family each : Family.values()) {
      sizes.put(each, sizes(each, rows, cols));
      mixture.addAll(Collections.nCopies(sizes.get(each).isEmpty() ? 0 : each.weight, each));
    }
    if (sizes.get(family).isEmpty()) {

      throw new IllegalArgumentException(
          Limits.allowsSize(rows, cols)
              ? "the " + family + " family needs " + family.sizes()
              : LimitException.ofSize(rows, cols).getMessage());
    }
  }

  private static List<Size> sizes(Family family, int rows, int cols) {
    List<Size> sizes = new ArrayList<>();
    for (int r = 1; r <= (rows == ANY_SIDE ? Limits.JUDGE_SIDE : 1); r++) {
      for (int c = 1; c <= (cols == ANY_SIDE ? Limits.JUDGE_SIDE : 1); c++) {
        Size size = new Size(rows == ANY_SIDE ? r : rows, cols == ANY_SIDE ? c : cols);
        if (family.fits(size.rows(), size.cols())) {
          sizes.add(size);
        }
      }
    }
    return sizes;
  }

  public Maze next() {
    return draw(family, dice.pick(sizes.get(family)));
  }

  private Maze draw(Family shape, Size size) {
    int rows = size.rows();
    int cols = size.cols();
    return switch (shape) {
      case MIXED -> mixed();
      case SCATTER, THIN, TINY ->
          scatter(size, density == ANY_DENSITY ? dice.below(100 * MOST_ROCK + 1) / 100.0 : density);
      case OPEN -> scatter(size, 0);
      case DOORWAYS -> sample(() -> size, this::rooms, this::isDevious);
      case TRADEOFF -> Tradeoffs.draw(rows, cols, dice, solver).toMaze();
      case LONG -> Mutants.LONG.draw(rows, cols, dice, solver).toMaze();
      case WINDING -> Mutants.WINDING.draw(rows, cols, dice, solver).toMaze();
      case IMPOSSIBLE -> Impossibles.draw(rows, cols, dice, solver);
      case RING -> Shapes.ring(rows, cols).toMaze();
    };
  }

  private Maze scatter(Size size, double percent) {
    return Shapes.addPieces(Shapes.scatter(size.rows(), size.cols(), percent, dice), dice).toMaze();
  }

  private Maze rooms(Size size) {
    return Shapes.addPieces(Shapes.rooms(size.rows(), size.cols(), dice), dice).toMaze();
  }

  /** Whether the box must retrace its path, or the walker go a long way round. */
  private boolean isDevious(Maze maze) {
    BitSet left = new BitSet(); // the cells that the box has left
    for (Stage stage : Stage.allOf(maze, solver.solve(maze))) {
      if (left.get(stage.to()) || (stage.walked() >= LONG_WAY_ROUND && !left.isEmpty())) {
        return true;
      }
      left.set(stage.from());
    }
    return false;
  }

  /**
   * Draws until a maze is as wanted. Where a large one is too rare, as in a long strip, one of the
   * judge's size is set in rock. The smallest sizes have few or none, and get the last one drawn.
   */
  private Maze sample(Supplier<Size> size, Function<Size, Maze> shape, Predicate<Maze> wanted) {
    Maze maze = shape.apply(size.get());
    for (int left = Math.min(MOST_TRIES, MOST_CELLS_TRIED / maze.gridSize());
        !wanted.test(maze);
        left--) {
      if (left == 0 && Limits.fitsJudge(maze.rows(), maze.cols())) {
        return maze;
      }
      if (left == 0) {
        Size part =
            new Size(
                Math.min(maze.rows(), Limits.JUDGE_SIDE), Math.min(maze.cols(), Limits.JUDGE_SIDE));
        return Shapes.embed(
                Sketch.of(sample(() -> part, shape, wanted)), maze.rows(), maze.cols(), dice)
            .toMaze();
      }
      maze = shape.apply(size.get());
    }
    return maze;
  }

  private Maze mixed() {
    List<Size> all = sizes.get(Family.MIXED);
    Size largest = all.get(all.size() - 1);
    boolean isLargest = count % LARGEST_EVERY == 0;
    Family shape =
        ++count % IMPOSSIBLE_EVERY == 0
            ? Family.IMPOSSIBLE
            : isLargest ? pickFitting(largest) : deal();
    Supplier<Size> size = () -> isLargest ? largest : dice.pick(sizes.get(shape));
    // Left to chance, most small mazes would be impossible, and those catch few bugs.
    return shape.hasDensity() || shape == Family.OPEN
        ? sample(size, each -> draw(shape, each), solver::isPossible)
        : draw(shape, size.get());
  }

  /** Dealing, unlike picking, gives even a short input the rare families. */
  private Family deal() {
    if (deck.isEmpty()) {
      deck.addAll(mixture);
    }
    return deck.remove(dice.below(deck.size()));
  }

  private Family pickFitting(Size size) {
    Family shape;
    do {
      shape = dice.pick(mixture);
    } while (!shape.fits(size.rows(), size.cols()));
    return shape;
  }
}
