package pushingboxes.stress;

import java.io.IOException;
import java.util.List;
import pushingboxes.engine.Solver;
import pushingboxes.format.Sink;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.verdict.Input;

/** Mazes for one run, with our answers to them. */
record Batch(List<Maze> mazes, List<Solution> answers) implements Input {
  static Batch solved(List<Maze> mazes) {
    return new Batch(List.copyOf(mazes), mazes.stream().map(new Solver()::solve).toList());
  }

  @Override
  public void feed(Sink sink) throws IOException {
    for (int i = 0; i < size(); i++) {
      sink.write(mazes.get(i), answers.get(i));
    }
  }

  int size() {
    return mazes.size();
  }

  /** The measure of how much work it is. */
  int cells() {
    return mazes.stream().mapToInt(Maze::cells).sum();
  }

  /** The longest run of mazes from an index that has at most so many cells, but one at least. */
  Batch take(int from, int mostCells) {
    int to = from + 1;
    for (int cells = mazes.get(from).cells(); to < size(); to++) {
      cells += mazes.get(to).cells();
      if (cells > mostCells) {
        break;
      }
    }
    return new Batch(mazes.subList(from, to), answers.subList(from, to));
  }
}
