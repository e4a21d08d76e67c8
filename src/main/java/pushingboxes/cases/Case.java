package pushingboxes.cases;

import java.nio.file.Path;
import java.util.List;

/** An input file, and the files that hold the answers expected for it. */
public record Case(Path input, List<Path> expected) {
  public String name() {
    return input.toString();
  }
}
