package pushingboxes.stress;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import pushingboxes.maze.Maze;
import pushingboxes.support.Mazes;

/** A contestant's nested search, with one deliberate flaw for stress to expose. */
public final class WrongSolver {
  /** Mistakes that real solutions make. */
  public enum Flaw {
    NONE,
    FIRST_ARRIVAL_WINS,
    FIRST_SIDE_OF_TARGET_WINS,
    BOX_NEVER_RETURNS,
    MOVES_BEFORE_PUSHES,
    WALKS_THROUGH_BOX,
    STATE_LEFT_OVER,
    SHORT_BUFFER,
    HOLDS_127_PUSHES,
    NO_LAST_BLANK_LINE,
    CRASH,
    HANG
  }

  private static final int BUFFER = 500;

  private record State(int box, int side, int walker, int pushes, String moves, long rank)
      implements Comparable<State> {
    @Override
    public int compareTo(State other) {
      return Long.compare(rank, other.rank);
    }
  }

  private final Flaw flaw;
  private final boolean[] closed = new boolean[4 * Maze.gridSize(20, 20)];

  private WrongSolver(Flaw flaw) {
    this.flaw = flaw;
  }

  /** What one run prints. It throws in place of a crash or a hang. */
  public static String output(Flaw flaw, List<Maze> mazes) {
    String out = Mazes.output(mazes, new WrongSolver(flaw)::answer);
    return out.substring(0, out.length() - (flaw == Flaw.NO_LAST_BLANK_LINE ? 1 : 0));
  }

  private String answer(Maze maze) {
    if (flaw != Flaw.STATE_LEFT_OVER) {
      Arrays.fill(closed, false);
    }
    State end = search(maze);
    String moves = end == null ? "Impossible." : end.moves();
    if (flaw == Flaw.CRASH && end != null && end.pushes() > 8) {
      throw new IllegalStateException("out of room for pushes");
    }
    if (flaw == Flaw.HANG && end == null && maze.rows() > 3) {
      throw new FakeProgram.Hang();
    }
    return flaw == Flaw.SHORT_BUFFER ? moves.substring(0, Math.min(moves.length(), BUFFER)) : moves;
  }

  private State search(Maze maze) {
    Queue<State> queue =
        flaw == Flaw.FIRST_ARRIVAL_WINS ? new ArrayDeque<>() : new PriorityQueue<>();
    queue.add(new State(maze.box(), -1, maze.walker(), 0, "", 0));
    while (!queue.isEmpty()) {
      State state = queue.remove();
      if (state.side() >= 0 && !close(state)) {
        continue;
      }
      if (state.box() == maze.target()) {
        return flaw == Flaw.FIRST_ARRIVAL_WINS ? bestSide(state, queue) : state;
      }
      for (int d = 3; d >= 0; d--) {
        State next = push(maze, state, d);
        if (next != null && next.box() == maze.target() && flaw == Flaw.FIRST_SIDE_OF_TARGET_WINS) {
          return next;
        }
        if (next != null) {
          queue.add(next);
        }
      }
    }
    return null;
  }

  private State bestSide(State first, Queue<State> others) {
    State best = first;
    for (State other : others) {
      best =
          other.box() == first.box() && close(other) && other.rank() < best.rank() ? other : best;
    }
    return best;
  }

  private boolean close(State state) {
    int key = 4 * state.box() + (flaw == Flaw.BOX_NEVER_RETURNS ? 0 : state.side());
    boolean fresh = !closed[key];
    closed[key] = true;
    return fresh;
  }

  private State push(Maze maze, State state, int d) {
    int ahead = state.box() + maze.offset(d);
    int blocked = flaw == Flaw.WALKS_THROUGH_BOX ? -1 : state.box();
    String walk =
        maze.isOpen(ahead)
            ? walk(maze, state.walker(), state.box() - maze.offset(d), blocked)
            : null;
    if (walk == null || (flaw == Flaw.HOLDS_127_PUSHES && state.pushes() == Byte.MAX_VALUE)) {
      return null;
    }
    String moves = state.moves() + walk + "NSWE".charAt(d);
    int pushes = state.pushes() + 1;
    long rank =
        flaw == Flaw.MOVES_BEFORE_PUSHES
            ? 100_000L * moves.length() + pushes
            : 100_000L * pushes + moves.length();
    return new State(ahead, d, state.box(), pushes, moves, rank);
  }

  private static String walk(Maze maze, int from, int to, int blocked) {
    int[] steps = new int[maze.gridSize()]; // steps[cell] = 1 + the direction that entered it
    int[] queue = new int[maze.gridSize()];
    queue[0] = from;
    steps[from] = 1;
    for (int head = 0, tail = 1; head < tail && steps[to] == 0 && maze.isOpen(to); head++) {
      for (int d = 3; d >= 0; d--) {
        int next = queue[head] + maze.offset(d);
        if (maze.isOpen(next) && next != blocked && steps[next] == 0) {
          steps[next] = d + 1;
          queue[tail++] = next;
        }
      }
    }
    if (steps[to] == 0) {
      return null;
    }
    StringBuilder walk = new StringBuilder();
    for (int cell = to; cell != from; cell -= maze.offset(steps[cell] - 1)) {
      walk.append("nswe".charAt(steps[cell] - 1));
    }
    return walk.reverse().toString();
  }
}
