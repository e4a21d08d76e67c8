package pushingboxes.maze;

import java.util.ArrayList;
import java.util.List;

/**
 * One push of a solution, and the walk before it.
 *
 * @param from the box's cell before the push, which is the walker's after it
 * @param to the box's cell after the push
 */
public record Stage(int walked, int from, int to) {
  /** The stages of a solution in order; none if the maze is impossible. */
  public static List<Stage> allOf(Maze maze, Solution solution) {
    List<Stage> stages = new ArrayList<>(solution.pushes());
    Position position = new Position(maze);
    int walked = 0;
    for (int move = 0; move < solution.moves(); move++) {
      if (position.move(Direction.ofLetter(solution.letter(move)))) {
        stages.add(new Stage(walked, position.walker(), position.box()));
        walked = 0;
      } else {
        walked++;
      }
    }
    return stages;
  }

  /** Where the walker stands to push. */
  public int behind() {
    return 2 * from - to;
  }
}
