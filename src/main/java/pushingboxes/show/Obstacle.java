package pushingboxes.show;

import java.util.List;
import pushingboxes.engine.Solver;
import pushingboxes.maze.Maze;
import pushingboxes.text.Words;

/**
 * Why a maze is impossible.
 *
 * @param reach the other cells to which the box can be pushed
 */
record Obstacle(String reason, List<Integer> reach) {
  static final Obstacle NONE = new Obstacle("", List.of());

  static Obstacle of(Maze maze, Solver solver) {
    List<Integer> reach = solver.boxReach(maze).stream().boxed().toList();
    return new Obstacle(reason(maze, reach.size()), reach);
  }

  private static String reason(Maze maze, int reached) {
    if (!maze.hasRoomToPushFrom(maze.box())) {
      return "The box is in a corner, so it cannot be pushed.";
    }
    if (reached == 0) {
      return "The walker cannot get behind the box to push it.";
    }
    String marked = "the " + Words.count(reached, "cell") + " marked o.";
    return maze.hasRoomToPushOnto(maze.target())
        ? "No pushes take the box beyond " + marked
        : "There is no room to push the box onto the target; it can reach " + marked;
  }
}
