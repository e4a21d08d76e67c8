package pushingboxes.cases;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Turns the paths on a command line into cases. */
public final class CaseFinder extends SimpleFileVisitor<Path> {
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final int WIDEST_NUMBER = 30;

  private final Counterparts counterparts;
  private final Path root;
  private final Map<String, Case> found = new TreeMap<>();

  private CaseFinder(Counterparts counterparts, Path root) {
    this.counterparts = counterparts;
    this.root = root;
  }

  /**
   * Each file that is named, and the inputs under each folder at any depth, with 2 before 10.
   *
   * @throws IOException if a path is missing, or has nothing to do with any case
   */
  public static List<Case> findAll(List<Path> paths) throws IOException {
    Counterparts counterparts = new Counterparts();
    Set<Case> cases = new LinkedHashSet<>();
    List<Path> empty = new ArrayList<>();
    for (Path path : paths) {
      CaseFinder finder = new CaseFinder(counterparts, path);
      Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, finder);
      cases.addAll(finder.found.values());
      if (finder.found.isEmpty()) {
        empty.add(path);
      }
    }
    // A pattern such as cases/* names the expected files too, or their folder.
    Set<Path> expected = new HashSet<>();
    cases.forEach(test -> expected.addAll(test.expected()));
    for (Path path : empty) {
      if (expected.stream().noneMatch(file -> file.startsWith(path.toAbsolutePath().normalize()))) {
        throw new IOException(
            "no case found: "
                + path
                + " has no .in file, and no pair such as input1.txt and output1.txt");
      }
    }
    return cases.stream()
        .filter(test -> !expected.contains(test.input().toAbsolutePath().normalize()))
        .toList();
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
    Case test = new Case(file, counterparts.of(file));
    // An archive from macOS has a "._" file of attributes beside each real one.
    if (file.equals(root)
        || ((name.endsWith(".in") || !test.expected().isEmpty()) && !name.startsWith("._"))) {
      // The count keeps apart names that the locale spells alike.
      found.put(naturalKey(file) + '\0' + found.size(), test);
    }
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
    // What a loop of links leads to is visited anyway.
    return failure instanceof FileSystemLoopException
        ? FileVisitResult.CONTINUE
        : super.visitFileFailed(file, failure);
  }

  private static String naturalKey(Path file) {
    return NUMBER
            .matcher(file.toString())
            .replaceAll(
                number -> "0".repeat(Math.max(WIDEST_NUMBER - number.group().length(), 0)) + "$0")
        + '\0'
        + file;
  }
}
