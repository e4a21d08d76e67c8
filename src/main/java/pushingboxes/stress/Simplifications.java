package pushingboxes.stress;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeFormatter;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;
import pushingboxes.maze.Stage;

/** Mazes that are like a given one but simpler: fewer cells, then less rock, then fewer moves. */
final class Simplifications {
  static final Maze SIMPLEST = Sketch.of("SBT").toMaze();

  private static final int MOST_CELLS_TO_REWORK = 120;
  private static final int MOST_SHORTCUTS = 20;

  private record Entry(Maze maze, int cells, int rock, int moves) {}

  private static final Comparator<Entry> SIMPLER =
      Comparator.comparingInt(Entry::cells)
          .thenComparingInt(Entry::rock)
          .thenComparingInt(Entry::moves);

  private final Maze maze;
  private final Sketch sketch;
  private final Solver solver;
  private final Entry original;
  private final Map<String, Entry> found = new LinkedHashMap<>();

  private Simplifications(Maze maze, Solver solver) {
    this.maze = maze;
    this.solver = solver;
    sketch = Sketch.of(maze);
    original = entry(maze, MazeFormatter.text(maze));
  }

  /** Those that are one edit away, simplest first. */
  static List<Maze> near(Maze maze, Solver solver) {
    Simplifications all = new Simplifications(maze, solver);
    all.add(Sketch.of(SIMPLEST));
    all.cutLines(all.sketch, Integer.MAX_VALUE);
    all.clearRock();
    all.shortenRoute();
    return all.sorted();
  }

  /** Those with one cell changed and then one line cut, for when no single edit keeps the fault. */
  static List<Maze> reworked(Maze maze, Solver solver) {
    Simplifications all = new Simplifications(maze, solver);
    if (all.original.cells() <= MOST_CELLS_TO_REWORK) {
      for (int row = 0; row < maze.rows(); row++) {
        for (int col = 0; col < maze.cols(); col++) {
          all.cutLines(all.toggled(row, col), 1);
          for (char piece : new char[] {'S', 'B', 'T'}) {
            all.cutLines(all.sketch.withPieceAt(piece, row, col), 1);
          }
        }
      }
    }
    return all.sorted();
  }

  /** Every way to cut a run of up to {@code longest} rows, or columns. */
  private void cutLines(Sketch from, int longest) {
    for (int first = 0; first < Math.max(from.rows(), from.cols()); first++) {
      for (int count = 1; count <= longest && first + count <= from.rows(); count++) {
        add(from.without(first, count, 0, 0));
      }
      for (int count = 1; count <= longest && first + count <= from.cols(); count++) {
        add(from.without(0, 0, first, count));
      }
    }
  }

  /** Clears all the rock, a row of it, or a cell. */
  private void clearRock() {
    add(clearedRows(0, maze.rows()));
    for (int row = 0; row < maze.rows(); row++) {
      add(clearedRows(row, row + 1));
      for (int col = 0; col < maze.cols(); col++) {
        if (sketch.at(row, col) == '#') {
          add(toggled(row, col));
        }
      }
    }
  }

  private Sketch clearedRows(int from, int to) {
    return Sketch.of(
        maze.rows(),
        maze.cols(),
        (row, col) ->
            row >= from && row < to && sketch.at(row, col) == '#' ? '.' : sketch.at(row, col));
  }

  private Sketch toggled(int row, int col) {
    Sketch copy = sketch.copy();
    copy.toggle(row, col);
    return copy;
  }

  /** Starts later on the best route, or stops earlier, which frees rows and columns for cutting. */
  private void shortenRoute() {
    List<Stage> stages = Stage.allOf(maze, solver.solve(maze));
    for (int i = 0; i < stages.size(); i += 1 + stages.size() / MOST_SHORTCUTS) {
      Stage stage = stages.get(i);
      add(moved(moved(sketch, 'B', stage.from()), 'S', stage.behind()));
      add(moved(moved(sketch, 'B', stage.to()), 'S', stage.from()));
      add(moved(sketch, 'T', stage.to()));
    }
  }

  private Sketch moved(Sketch from, char piece, int cell) {
    return from.withPieceAt(piece, maze.rowOf(cell), maze.colOf(cell));
  }

  private void add(Sketch candidate) {
    if (candidate.isWhole()) {
      Maze whole = candidate.toMaze();
      found.computeIfAbsent(MazeFormatter.text(whole), text -> entry(whole, text));
    }
  }

  private Entry entry(Maze of, String text) {
    int rock = (int) text.chars().filter(c -> c == '#').count();
    return new Entry(of, of.cells(), rock, solver.solve(of).moves());
  }

  private List<Maze> sorted() {
    List<Entry> simpler = new ArrayList<>(found.values());
    simpler.removeIf(entry -> SIMPLER.compare(entry, original) >= 0);
    simpler.sort(SIMPLER);
    return simpler.stream().map(Entry::maze).toList();
  }
}
