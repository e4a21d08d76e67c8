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
    int cell = box;
    int to = Way.direction(first);
    int at = approach.lengthTo(grid.behind(box, to), moves);
    approach.writeMoves(draft, 0);
    draft[at++] = Direction.pushLetter(to);
    for (int page = 0; page < pages.length; page++) {
      int end = Math.min(Solution.PAGE, moves - page * Solution.PAGE);
      while (at < end) {
        int from = to;
        cell = grid.ahead(cell, from);
        int push = Push.of(cell, from);
        to = Way.direction(costs.after(push));
        int turn = Way.length(costs.after(push)) - costs.stepsAfter(cell, to);
        // Right for a free corner, and overwritten for any other turn.
        draft[at] = Direction.walkLetter(Direction.opposite(to));
        draft[at + 1] = Direction.walkLetter(from);
        if (turn > Neighbours.FREE_CORNER) {
          turns.writeMoves(push, to, turn, draft, at);
        }
        at += turn;
        draft[at++] = Direction.pushLetter(to);
      }
      pages[page] = Arrays.copyOf(draft, end);
      at -= end;
      System.arraycopy(draft, end, draft, 0, at);
    }
    assert at == 0 && costs.after(Push.of(grid.ahead(cell, to), to)) == 0 : "not at the target";
    return new Solution(pushes, moves, pages);
  }
}
