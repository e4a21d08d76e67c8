package pushingboxes.engine;

import java.util.Arrays;
import pushingboxes.maze.Direction;
import pushingboxes.maze.Solution;

/** Spells the answer, by following the best way on from each state. O(moves). */
final class MoveWriter {
  private final Grid grid;
  private final WalkSearch approach;
  private final TurnMemo turns;
  private final byte[] draft; // the page being written, and the walk that runs over its end

  MoveWriter(Grid grid, WalkSearch approach, TurnMemo turns) {
    this.grid = grid;
    this.approach = approach;
    this.turns = turns;
    draft = new byte[Solution.PAGE + grid.capacity()];
  }

  /** The solution that takes the Way {@code first} from the start. */
  Solution write(int box, int first, int pushes, WalkCosts costs) {
    int moves = pushes + Way.length(first);
    byte[][] pages = new byte[(moves - 1) / Solution.PAGE + 1][];
    int full = 0; // of the pages
    int cell = box;
    int to = Way.direction(first);
    int at = Way.length(first) - costs.stepsAfter(box, to);
    approach.writeWalk(grid.behind(box, to), draft, at);
    while (true) {
      draft[at++] = Direction.pushLetter(to);
      for (; at > Solution.PAGE; at -= Solution.PAGE) {
        pages[full++] = Arrays.copyOf(draft, Solution.PAGE);
        System.arraycopy(draft, Solution.PAGE, draft, 0, at - Solution.PAGE);
      }
      if (full * Solution.PAGE + at == moves) {
        pages[full] = Arrays.copyOf(draft, at);
        return new Solution(pushes, moves, pages);
      }
      int from = to;
      cell = grid.ahead(cell, from);
      int push = Push.of(cell, from);
      to = Way.direction(costs.after(push));
      int turn = Way.length(costs.after(push)) - costs.stepsAfter(cell, to);
      if (turn == Neighbours.FREE_CORNER) {
        draft[at] = Direction.walkLetter(Direction.opposite(to));
        draft[at + 1] = Direction.walkLetter(from);
      } else if (turn > 0) {
        turns.writeMoves(push, to, turn, draft, at);
      }
      at += turn;
    }
  }
}
