package pushingboxes.engine;

import java.util.BitSet;
import java.util.Optional;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/** The steps of a solve, on arrays that it reuses for every maze that fits its grid. */
public final class TwoLevelBfs {
  private static final Optional<Solution> IMPOSSIBLE = Optional.of(Solution.IMPOSSIBLE);

  private final Grid grid;
  private final WalkerReach reach;
  private final PushSearch pushSearch;
  private final WalkSearch approach; // from the walker's start to the sides of the box
  private final TurnMemo turns;
  private final WalkCosts walkCosts;
  private final MoveWriter writer;

  TwoLevelBfs(Grid grid, WalkerReach reach, TurnFinder finder) {
    this.grid = grid;
    this.reach = reach;
    pushSearch = new PushSearch(grid, reach);
    approach = new WalkSearch(grid);
    turns = new TurnMemo(grid, finder);
    walkCosts = new WalkCosts(grid, turns);
    writer = new MoveWriter(grid, approach, turns);
  }

  /** For mazes up to a {@link Maze#gridSize}, with no remedies for huge ones. */
  public static TwoLevelBfs plain(int capacity) {
    Grid grid = new Grid(capacity);
    return new TwoLevelBfs(grid, new WalkerReach(grid), new WalkSearch(grid));
  }

  public boolean hasRoomFor(Maze maze) {
    return maze.gridSize() <= grid.capacity();
  }

  /**
   * The one best solution or {@link Solution#IMPOSSIBLE}; empty if it has over {@code maxMoves}.
   */
  public Optional<Solution> solve(Maze maze, int maxMoves) {
    if (!maze.hasRoomToPushFrom(maze.box()) || !maze.hasRoomToPushOnto(maze.target())) {
      return IMPOSSIBLE;
    }
    // 1. The side of the box from which to start.
    int sides = startingSides(maze);
    if (sides == 0) {
      return IMPOSSIBLE;
    }
    // 2 and 3. The fewest pushes, and the routes that have them.
    int start = Push.of(maze.box(), Bits.first(sides));
    Optional<BestRoutes> found = pushSearch.search(start, maze.target());
    // Step 1 may have taken it on trust that the walker can get to the box.
    if (!found.isPresent() || !walkerReaches(maze.box(), Bits.first(found.get().onward(start)))) {
      return IMPOSSIBLE;
    }
    BestRoutes routes = found.get();
    turns.begin(routes);
    // The cap on costs rises until the answer fits under it, so that neither a far longer rival
    // route nor an answer over the limit is priced to its end.
    int tooMany = maxMoves - routes.pushes() + 1;
    for (int cap = 0; cap < tooMany; ) {
      int oldCap = cap;
      cap = (int) Math.min(cap == 0 ? 4L * grid.size() : 16L * cap, tooMany);
      // 4. The fewest steps to walk.
      WalkCosts costs = walkCosts.price(routes, oldCap, cap);
      int first = bestFirstWay(maze.box(), routes.onward(start), costs, cap);
      if (Way.length(first) < cap) {
        // 5. The answer.
        return Optional.of(writer.write(maze.box(), first, routes.pushes(), costs));
      }
    }
    return Optional.empty();
  }

  /**
   * Loads a maze, and returns directions for a first push. If the walker can get behind the box at
   * all, it can for the first of them. That takes no search where the ring joins all the sides.
   */
  private int startingSides(Maze maze) {
    int box = maze.box();
    grid.load(maze);
    reach.reset();
    approach.load(grid.floor());
    approach.start(maze.walker(), box);
    int ring = grid.ring(box);
    int sides = Neighbours.pushes(ring);
    if (sides != 0 && (sides & ~Neighbours.turns(ring, Bits.first(sides))) != 0) {
      while (sides != 0 && !walkerReaches(box, Bits.first(sides))) {
        sides = Bits.rest(sides);
      }
    }
    return sides;
  }

  private boolean walkerReaches(int box, int direction) {
    return approach.reaches(grid.behind(box, direction));
  }

  private int firstWalk(int box, int direction, int limit) {
    return approach.stepsTo(grid.behind(box, direction), limit);
  }

  private int bestFirstWay(int box, int directions, WalkCosts costs, int cap) {
    int way = Way.of(cap, 0);
    for (int left = directions; left != 0; left = Bits.rest(left)) {
      int to = Bits.first(left);
      int after = costs.stepsAfter(box, to);
      way =
          Math.min(way, Way.of(firstWalk(box, to, Way.lengthToBeat(way, to) - after) + after, to));
    }
    return way;
  }

  /** The other cells to which the box of an impossible maze can be pushed. */
  BitSet boxReach(Maze maze) {
    int sides = startingSides(maze);
    if (sides == 0 || !walkerReaches(maze.box(), Bits.first(sides))) {
      return new BitSet();
    }
    pushSearch.search(Push.of(maze.box(), Bits.first(sides)), maze.target());
    BitSet cells = pushSearch.entered();
    cells.clear(maze.box());
    return cells;
  }
}
