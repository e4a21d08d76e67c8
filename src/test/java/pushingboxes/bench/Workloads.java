package pushingboxes.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import pushingboxes.format.MazeFormatter;
import pushingboxes.generate.Family;
import pushingboxes.generate.Generator;
import pushingboxes.maze.Maze;

/** Writes the benchmark's inputs into a folder. */
record Workloads(Path folder, long seed) {
  /** 20x20, with 0 to 35% rock. */
  Path random(int count) throws IOException {
    return write(count, new Generator(Family.SCATTER, 20, 20, Generator.ANY_DENSITY, seed)::next);
  }

  Path family(Family family, int count) throws IOException {
    return write(count, new Generator(family, seed)::next);
  }

  Path one(Maze maze) throws IOException {
    return write(1, () -> maze);
  }

  /** A folder of so many cases, all the same. */
  Path copies(Path input, Path answers, int count) throws IOException {
    Path cases = Files.createTempDirectory(folder, "cases");
    for (int i = 0; i < count; i++) {
      Files.copy(input, cases.resolve(i + ".in"));
      Files.copy(answers, cases.resolve(i + ".out"));
    }
    return cases;
  }

  private Path write(int count, Supplier<Maze> mazes) throws IOException {
    Path file = Files.createTempFile(folder, "", ".in");
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < count; i++) {
        out.write(MazeFormatter.text(mazes.get()));
      }
      out.write(MazeFormatter.END);
    }
    return file;
  }
}
