package pushingboxes.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import pushingboxes.engine.Solver;
import pushingboxes.format.MazeFormatter;
import pushingboxes.format.MazeParser;
import pushingboxes.generate.Dice;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Sketch;

/** Mazes for tests, and conversions between their forms. */
public final class Mazes {
  private Mazes() {}

  public static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  public static List<Maze> read(InputStream in) throws IOException {
    MazeParser parser = MazeParser.forgiving(in);
    List<Maze> mazes = new ArrayList<>();
    while (parser.hasNext()) {
      Maze maze = parser.next();
      mazes.add(maze);
    }
    return mazes;
  }

  /** An output with the line that a function gives for each maze. */
  public static String output(List<Maze> mazes, Function<Maze, String> answer) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < mazes.size(); i++) {
      out.append("Maze #" + (i + 1) + "\n" + answer.apply(mazes.get(i)) + "\n\n");
    }
    return out.toString();
  }

  public static List<String> rows(Maze maze) {
    return MazeFormatter.text(maze).lines().skip(1).toList();
  }

  public static List<Maze> generate(Family family, int count, long seed) {
    return Stream.generate(new Generator(family, seed)::next).limit(count).toList();
  }

  public static Maze ring(int gates) {
    return new Generator(Family.RING, 7, 7 * gates + 6, Generator.ANY_DENSITY, 0).next();
  }

  /**
   * A ring of gates whose far side leads through a square room, from one corner to the opposite.
   */
  public static Maze ringThroughRoom(int gates, int side, int rockPercent, long seed) {
    Sketch ring = Sketch.of(ring(gates));
    Sketch room = Sketch.of(new Generator(Family.SCATTER, side, side, rockPercent, seed).next());
    int cols = Math.max(ring.cols(), side + 2);
    return Sketch.of(
            side + 8,
            cols,
            (row, col) -> {
              if (row < 6) {
                return ring.at(row, col);
              }
              if (row == 6) {
                return col == 0 || col >= ring.cols() - 1 ? '.' : '#';
              }
              if (row < side + 7 && col < side) {
                boolean byDoor = row + col < 12 || (side + 6 - row) + (side - 1 - col) < 5;
                return byDoor || room.at(row - 7, col) != '#' ? '.' : '#';
              }
              return col == cols - 1 || (row == side + 7 && col >= side - 1) ? '.' : '#';
            })
        .toMaze();
  }

  /** A square whose lower edge is a row of gates, each with its own shaft up to one open room. */
  public static Maze gatesUnderRoom(int side) {
    Sketch ring = Sketch.of(ring((side - 6) / 7));
    int top = side - 6;
    return Sketch.of(
            side,
            side,
            (row, col) -> {
              boolean shaft =
                  row <= top && col < ring.cols() && (col == 0 || (col > 2 && col % 7 == 2));
              return row < side / 2 || shaft ? '.' : row - top < 5 ? ring.at(row - top, col) : '#';
            })
        .toMaze();
  }

  /** A row of gates under one room. The left half must cross it; each of the rest has a shaft. */
  public static Maze shafts(int gates) {
    Sketch ring = Sketch.of(ring(gates));
    int width = ring.cols();
    int top = 148;
    return Sketch.of(
            top + 5,
            width,
            (row, col) -> {
              boolean shaft = col == 0 || col == width - 1 || (col > width / 2 && col % 7 == 2);
              return row < 115 || (row <= top && shaft) ? '.' : ring.at(row - top, col);
            })
        .toMaze();
  }

  /** A solvable square of scattered rock, which the box must cross from corner to corner. */
  public static Maze cornerToCorner(int side, int rockPercent, long seed) {
    Dice dice = new Dice(seed);
    while (true) {
      Maze maze =
          Sketch.of(side, side, (row, col) -> dice.chance(rockPercent) ? '#' : '.')
              .withPieceAt('S', 0, 0)
              .withPieceAt('B', 1, 1)
              .withPieceAt('T', side - 1, side - 1)
              .toMaze();
      if (new Solver().isPossible(maze)) {
        return maze;
      }
    }
  }

  /** Every {@code .in} file in testdata, and those that are too large for a judge. */
  public static List<Path> testdata() throws IOException {
    try (Stream<Path> small = Files.list(Path.of("testdata"));
        Stream<Path> large = Files.list(Path.of("src/test/resources"))) {
      return Stream.concat(small, large)
          .filter(file -> file.toString().endsWith(".in"))
          .sorted()
          .toList();
    }
  }

  public static String expectedOutput(Path input) throws IOException {
    return Files.readString(Path.of(input.toString().replaceAll("in$", "out")));
  }

  /** Rock at every odd row and column, and across a few corridors: nearly every cell is a gate. */
  public static Maze pillars(int side, double blockedPercent, long seed) {
    Dice dice = new Dice(seed);
    IntBinaryOperator symbolAt =
        (row, col) -> {
          boolean mayBlock = (row + col) % 2 == 1 && row + col > 8 && row + col < 2 * side - 10;
          return row % 2 + col % 2 == 2 || (mayBlock && dice.chance(blockedPercent)) ? '#' : '.';
        };
    return Sketch.of(side, side, symbolAt)
        .withPieceAt('S', 0, 0)
        .withPieceAt('B', 2, 2)
        .withPieceAt('T', side - 3, side - 3)
        .toMaze();
  }

  /** A ring of gates and then a room that the box crosses: a long answer in a full grid. */
  public static Maze crossing(int gates, int roomRows) {
    Sketch ring = Sketch.of(ring(gates));
    int cols = ring.cols() + 1;
    IntBinaryOperator symbolAt =
        (row, col) -> {
          boolean open = row >= 6 || col >= cols - 3 || ring.at(row, col) == 'T';
          return open ? '.' : ring.at(row, col);
        };
    return Sketch.of(6 + roomRows, cols, symbolAt).withPieceAt('T', 4 + roomRows, 1).toMaze();
  }
}
