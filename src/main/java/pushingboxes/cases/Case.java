package pushingboxes.cases;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An {@code .in} file. */
public record Case(Path input) {
  private static final String ENDING = ".in";
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final int WIDEST_NUMBER = 30;

  /**
   * The case that a path names, or those under it at any depth, with 2 before 10.
   *
   * @throws IOException if there is none
   */
  public static List<Case> findAll(Path path) throws IOException {
    Map<String, Case> found = new TreeMap<>();
    try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      // The count keeps apart names that the locale spells alike.
      files
          .filter(Case::isInput)
          .forEach(file -> found.put(naturalKey(file) + '\0' + found.size(), new Case(file)));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    if (found.isEmpty()) {
      throw new IOException(
          Files.isDirectory(path)
              ? "no case found: there is no .in file in " + path
              : path + " is neither an .in file nor a folder; a program to run goes after --");
    }
    return List.copyOf(found.values());
  }

  private static boolean isInput(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    // An archive from macOS has a "._" file of attributes beside each real one.
    return name.endsWith(ENDING) && !name.startsWith("._") && !Files.isDirectory(file);
  }

  private static String naturalKey(Path file) {
    return NUMBER
            .matcher(file.toString())
            .replaceAll(
                number -> "0".repeat(Math.max(WIDEST_NUMBER - number.group().length(), 0)) + "$0")
        + '\0'
        + file;
  }

  public String name() {
    return input.toString();
  }

  /** The {@code .out} and {@code .ans} files beside the input, as far as they exist. */
  List<Path> expectedFiles() {
    // A URI keeps the bytes of a name that the locale cannot spell, which a string would lose.
    String uri = input.toUri().toString();
    String stem = uri.substring(0, uri.length() - ENDING.length());
    return (uri.endsWith(ENDING) ? Stream.of(".out", ".ans") : Stream.of(".OUT", ".ANS"))
        .map(ending -> input.resolveSibling(Path.of(URI.create(stem + ending)).getFileName()))
        .filter(Files::exists)
        .toList();
  }
}
