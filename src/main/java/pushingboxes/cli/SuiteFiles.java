package pushingboxes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pushingboxes.engine.Solver;
import pushingboxes.format.AnswerFormatter;
import pushingboxes.format.MazeFormatter;
import pushingboxes.generate.Suite;
import pushingboxes.maze.Maze;

/** Writes the suite into a folder, as {@code .in} and {@code .ans} files. */
final class SuiteFiles {
  private SuiteFiles() {}

  /** Writes nothing if any of the files exists. */
  static void write(Path folder) throws IOException {
    Map<Path, String> files = new LinkedHashMap<>();
    Solver solver = new Solver();
    for (Suite.Part part : Suite.PARTS) {
      List<Maze> mazes = part.mazes();
      ByteArrayOutputStream answers = new ByteArrayOutputStream();
      AnswerFormatter formatter = new AnswerFormatter(answers, false);
      for (Maze maze : mazes) {
        formatter.write(maze, solver.solve(maze));
      }
      formatter.flush();
      files.put(folder.resolve(part.name() + ".in"), MazeFormatter.input(mazes));
      files.put(folder.resolve(part.name() + ".ans"), answers.toString(UTF_8));
    }
    for (Path file : files.keySet()) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        throw new IOException(file + " already exists, so nothing was written; name a new folder");
      }
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    for (Map.Entry<Path, String> file : files.entrySet()) {
      Files.writeString(file.getKey(), file.getValue(), StandardOpenOption.CREATE_NEW);
    }
  }
}
