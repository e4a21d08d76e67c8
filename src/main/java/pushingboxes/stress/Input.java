package pushingboxes.stress;

import java.util.List;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeFormatter;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/** Mazes for one run, with our answers to them. */
record Input(List<Maze> mazes, List<Solution> answers) {
  static Input solved(List<Maze> mazes, Solver solver) {
    return new Input(List.copyOf(mazes), mazes.stream().map(solver::solve).toList());
  }

  int size() {
    return mazes.size();
  }

  /** The measure of how much work it is. */
  int cells() {
    return mazes.stream().mapToInt(Maze::cells).sum();
  }

  Input part(int from, int to) {
    return new Input(mazes.subList(from, to), answers.subList(from, to));
  }

  /** The longest run of mazes from an index that has at most so many cells, but one at least. */
  Input take(int from, int mostCells) {
    int to = from + 1;
    for (int cells = mazes.get(from).cells(); to < size(); to++) {
      cells += mazes.get(to).cells();
      if (cells > mostCells) {
        break;
      }
    }
    return part(from, to);
  }

  /** In the judge's format. */
  String text() {
    return MazeFormatter.input(mazes);
  }
}
