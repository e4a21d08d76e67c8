package pushingboxes.engine;

import java.util.BitSet;
import pushingboxes.maze.Direction;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/** The steps of a solve, on arrays for mazes up to one size. */
final class Engine {
  private static final int FREE_CORNER = 2;

  private final Grid grid;
  private final WalkSearch approach; // from the walker's start to the sides of the box
  private final byte[] approachFloor;
  private final PushSearch routes;
  private final Detours detours;
  private final WalkCosts costs;

  Engine(int capacity) {
    int[] perPush = new int[4 * capacity]; // holds depths first, and then walk costs
    grid = new Grid(capacity);
    approach = new WalkSearch(grid);
    approachFloor = new byte[capacity];
    routes = new PushSearch(grid, perPush);
    detours = new Detours(grid, routes);
    costs = new WalkCosts(grid, routes, detours, perPush);
  }

  /** Returns null if the solution has more than {@code maxMoves}. */
  Solution solve(Maze maze, int maxMoves) {
    grid.load(maze);
    int start = maze.hasRoomToPushOnto(maze.target()) ? reachBox(maze) : -1;
    int pushes = start < 0 ? 0 : routes.search(start);
    if (pushes == 0) {
      return Solution.IMPOSSIBLE;
    }
    if (pushes > maxMoves) {
      return null;
    }
    routes.traceRoutes();
    int way = cheapestStart(start, maxMoves - pushes + 1);
    return way < 0 ? null : spell(pushes, way);
  }

  BitSet boxReach(Maze maze) {
    grid.load(maze);
    BitSet cells = new BitSet();
    int start = reachBox(maze);
    if (start >= 0) {
      routes.search(start);
      for (int i = 0; i < routes.routePushCount(); i++) {
        cells.set(Push.cell(routes.routePush(i)));
      }
    }
    return cells;
  }

  /** Returns a state with the walker ready for a first push, or -1 if there is none. */
  private int reachBox(Maze maze) {
    int box = maze.box();
    maze.copyFloor(approachFloor);
    approach.start(approachFloor, maze.walker(), box);
    for (int left = Ring.pushes(grid.ring(box)); left != 0; left = Push.rest(left)) {
      if (firstWalk(Push.first(left)) <= grid.size) {
        return Push.of(box, Push.first(left));
      }
    }
    return -1;
  }

  private int firstWalk(int direction) {
    return approach.lengthTo(grid.behind(grid.maze.box(), direction), grid.size);
  }

  /**
   * Returns the best Way from the start, or -1 if it has {@code tooMany} steps. The cap on costs
   * rises until the answer fits under it, so that neither a far longer rival route nor an answer
   * over the limit is priced to its end.
   */
  private int cheapestStart(int start, int tooMany) {
    detours.reset();
    for (int cap = Math.min(4 * grid.size, tooMany); ; cap = (int) Math.min(16L * cap, tooMany)) {
      costs.price(cap);
      int way = Way.of(cap, 0);
      for (int left = routes.onward(start); left != 0; left = Push.rest(left)) {
        int to = Push.first(left);
        way = Math.min(way, Way.of(firstWalk(to) + costs.stepsAfter(Push.cell(start), to), to));
      }
      if (Way.length(way) < cap) {
        return way;
      }
      if (cap == tooMany) {
        return -1;
      }
    }
  }

  private Solution spell(int pushes, int firstWay) {
    byte[] letters = new byte[pushes + Way.length(firstWay)];
    int box = grid.maze.box();
    int to = Way.direction(firstWay);
    int at = approach.spell(grid.behind(box, to), letters, 0);
    letters[at++] = Direction.pushLetter(to);
    for (int push = grid.pushFrom(box, to); at < letters.length; push = grid.pushFrom(box, to)) {
      box = Push.cell(push);
      to = Way.direction(costs.wayOn(push));
      int turn = Way.length(costs.wayOn(push)) - costs.stepsAfter(box, to);
      if (turn == FREE_CORNER) {
        letters[at] = Direction.walkLetter(Direction.opposite(to));
        letters[at + 1] = Direction.walkLetter(Push.direction(push));
      } else if (turn > 0) {
        detours.spell(push, to, turn, letters, at);
      }
      at += turn;
      letters[at++] = Direction.pushLetter(to);
    }
    return new Solution(pushes, letters);
  }
}
