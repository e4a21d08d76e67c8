package pushingboxes.stress;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import pushingboxes.format.MazeParser;
import pushingboxes.maze.Maze;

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

  public static void main(String[] args) throws IOException, InterruptedException {
    WrongSolver solver = new WrongSolver(Flaw.valueOf(args[0]));
    MazeParser parser = MazeParser.forgiving(System.in);
    StringBuilder out = new StringBuilder();
    int number = 0;
    while (parser.hasNext()) {
      Maze maze = parser.next();
      out.append("Maze #" + ++number + "\n" + solver.answer(maze) + "\n\n");
    }
    System.out.print(
        out.substring(0, out.length() - (solver.flaw == Flaw.NO_LAST_BLANK_LINE ? 1 : 0)));
  }

  private String answer(Maze maze) throws InterruptedException {
    if (flaw != Flaw.STATE_LEFT_OVER) {
      Arrays.fill(closed, false);
    }
    State end = search(maze);
    String moves = end == null ? "Impossible." : end.moves();
    if (flaw == Flaw.CRASH && end != null && end.pushes() > 8) {
      throw new IllegalStateException("out of room for pushes");
    }
    if (flaw == Flaw.HANG && end == null && maze.rows() > 3) {
      Thread.sleep(Long.MAX_VALUE);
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
    if (walk == null) {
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
    String[] walks = new String[maze.gridSize()];
    walks[from] = "";
    Queue<Integer> queue = new ArrayDeque<>(List.of(from));
    while (!queue.isEmpty() && walks[to] == null && maze.isOpen(to)) {
      int cell = queue.remove();
      for (int d = 3; d >= 0; d--) {
        int next = cell + maze.offset(d);
        if (maze.isOpen(next) && next != blocked && walks[next] == null) {
          walks[next] = walks[cell] + "nswe".charAt(d);
          queue.add(next);
        }
      }
    }
    return walks[to];
  }
}
