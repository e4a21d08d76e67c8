package pushingboxes.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pushingboxes.maze.Limits;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;

/**
 * The fixed inputs that every program faces. One is about as hard as the contest's own file, and no
 * other is harder, so a program that the judge would pass has time for each.
 */
public final class Suite {
  public static final String JUDGE_SIZED = "judge-sized";

  /** A named input, made when it is asked for. */
  public record Part(String name, Supplier<List<Maze>> maker) {
    public List<Maze> mazes() {
      return maker.get();
    }
  }

  private static final int JUDGE_MAZES = 26;
  private static final int SIDE = Limits.JUDGE_SIDE;
  private static final long SEED = 589;

  // A family's input has under half of the judge-sized file's (walker, box) pairs and cells.
  private static final int MOST_PAIRS = 220_000;
  private static final int MOST_CELLS = 1900;
  private static final int MOST_OF_A_FAMILY = 16;

  private static final List<String> TRAPS =
      List.of(
          "..T SB. ...", // the best side of the target is not the first one reached
          "S.T ... .B. ...", // the first route with the fewest pushes has too many moves
          "TS. .B. ...",
          "S#... TB...", // the box must come back over a cell that it has left
          ".#... STB..",
          "#... STB.", // the walker must cross the target
          "S.. .B. ..T", // equal routes
          ".BTS ....", // equal walks
          "B.S ..T", // the box is in a corner
          "S#.B.T", // the walker is shut out
          "ST.B.", // the walker cannot pass the box
          "SBT", // one push and no walk
          // the side from which the box enters a cell matters
          "..#.... ...#.B. ......# ..#...# ...#... ...T..# S...#..");

  /** Each trap in every orientation. */
  public static final List<Part> TRAP_PARTS = trapParts();

  /** The judge-sized file comes first, so that a slow program is found out early. */
  public static final List<Part> LARGER_PARTS = largerParts();

  public static final List<Part> PARTS =
      Stream.concat(TRAP_PARTS.stream(), LARGER_PARTS.stream()).toList();

  private Suite() {}

  private static List<Part> trapParts() {
    List<Part> parts = new ArrayList<>();
    int orientations = JUDGE_MAZES / TRAPS.size();
    for (int i = 0; i < Sketch.ORIENTATIONS / orientations; i++) {
      int first = i * orientations;
      parts.add(new Part("traps-" + (i + 1), () -> traps(first, first + orientations)));
    }
    return List.copyOf(parts);
  }

  private static List<Part> largerParts() {
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(JUDGE_SIZED, Suite::judgeSized));
    for (Family family : Family.values()) {
      parts.add(new Part(family.toString(), () -> sample(family)));
    }
    parts.add(new Part("extremes", () -> Seeds.EXTREMES));
    return List.copyOf(parts);
  }

  private static List<Maze> traps(int firstOrientation, int end) {
    List<Maze> mazes = new ArrayList<>();
    for (String trap : TRAPS) {
      for (int orientation = firstOrientation; orientation < end; orientation++) {
        mazes.add(Sketch.of(trap).oriented(orientation).toMaze());
      }
    }
    return mazes;
  }

  /**
   * Like the contest's: 26 mazes, 8 of them 20x20, one of those a room that takes a full search.
   */
  private static List<Maze> judgeSized() {
    List<Maze> mazes = new ArrayList<>();
    draw(Family.TINY, Generator.ANY_SIDE, 8, mazes);
    draw(Family.THIN, Generator.ANY_SIDE, 4, mazes);
    draw(Family.TRADEOFF, 9, 3, mazes);
    draw(Family.DOORWAYS, 11, 3, mazes);
    draw(Family.WINDING, SIDE, 2, mazes);
    draw(Family.LONG, SIDE, 2, mazes);
    draw(Family.DOORWAYS, SIDE, 2, mazes);
    draw(Family.IMPOSSIBLE, SIDE, 1, mazes);
    Sketch room = Sketch.of(SIDE, SIDE, (row, col) -> '.');
    room.paint(SIDE / 2, SIDE / 2, 'S');
    room.paint(1, SIDE - 2, 'B');
    room.paint(SIDE - 2, 1, 'T');
    mazes.add(room.toMaze());
    return mazes;
  }

  private static void draw(Family family, int side, int count, List<Maze> into) {
    Stream.generate(new Generator(family, side, side, Generator.ANY_DENSITY, SEED)::next)
        .limit(count)
        .forEach(into::add);
  }

  private static List<Maze> sample(Family family) {
    Generator generator = new Generator(family, SEED + 1);
    List<Maze> mazes = new ArrayList<>();
    long pairs = 0;
    int cells = 0;
    while (mazes.size() < MOST_OF_A_FAMILY) {
      Maze maze = generator.next();
      pairs += pairs(maze);
      cells += maze.cells();
      if (pairs > MOST_PAIRS || cells > MOST_CELLS) {
        break;
      }
      mazes.add(maze);
    }
    return mazes;
  }

  /** The states of the plainest search, by which its time grows. */
  static long pairs(Maze maze) {
    long open = IntStream.range(0, maze.gridSize()).filter(maze::isOpen).count();
    return open * open;
  }
}
