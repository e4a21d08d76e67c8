package pushingboxes.cases;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds an input's expected files by one rule: where its name, or its folder's, has the word "in"
 * or "input", theirs has "out", "output" or "ans". Case does not matter in those words.
 */
final class Counterparts {
  private static final Pattern IN = lastWord("in|input");
  private static final Pattern OUT = lastWord("out|output|ans");

  // listings[folder][a name with * for its word] = the files there
  private final Map<Path, Map<String, List<Path>>> listings = new HashMap<>();

  private static Pattern lastWord(String words) {
    return Pattern.compile("(?i)^(.*)(?<![a-z])(?:" + words + ")(?![a-z])");
  }

  List<Path> of(Path input) {
    Path file = input.toAbsolutePath().normalize();
    List<Path> found = new ArrayList<>(beside(file));
    for (Path folder : beside(file.getParent())) {
      found.addAll(listing(folder).getOrDefault(key(file, IN), List.of()));
    }
    return found;
  }

  private List<Path> beside(Path path) {
    boolean hasWord = IN.matcher(String.valueOf(path.getFileName())).find();
    return hasWord ? listing(path.getParent()).getOrDefault(key(path, IN), List.of()) : List.of();
  }

  private Map<String, List<Path>> listing(Path folder) {
    return listings.computeIfAbsent(folder, Counterparts::list);
  }

  private static Map<String, List<Path>> list(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().collect(Collectors.groupingBy(file -> key(file, OUT)));
    } catch (IOException notAFolder) {
      return Map.of();
    }
  }

  private static String key(Path path, Pattern word) {
    String name = path.getFileName().toString();
    // A URI keeps the bytes of a name that the locale cannot spell, which a string loses.
    name = name.indexOf('\uFFFD') < 0 ? name : new File(path.toUri().getRawPath()).getName();
    return word.matcher(name).replaceFirst("$1*");
  }
}
