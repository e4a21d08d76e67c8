package pushingboxes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final Map<String, List<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("maze", List.of()),
          Map.entry("format", List.of("maze")),
          Map.entry("engine", List.of("maze")),
          Map.entry("batch", List.of("maze", "format", "engine")),
          Map.entry("judge", List.of("maze", "format")),
          Map.entry("run", List.of()),
          Map.entry("cases", List.of("maze", "format", "batch", "judge", "run")),
          Map.entry("generate", List.of("maze", "engine")),
          Map.entry("show", List.of("maze", "engine", "judge")),
          Map.entry(
              "stress", List.of("maze", "format", "engine", "judge", "run", "generate", "show")),
          Map.entry("submission", List.of("maze", "format", "engine")));

  @Test
  void packagesImportOneWay() {
    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report);
    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(out, out, "-verbose:package", "target/classes");
    List<MatchResult> uses =
        Pattern.compile("pushingboxes\\.(\\w+) +-> (?:pushingboxes\\.|(?=picocli))(\\w+)")
            .matcher(report.toString())
            .results()
            .filter(
                use ->
                    !use.group(1).equals("cli")
                        && !use.group(2).equals("text")
                        && !use.group(1).equals(use.group(2)))
            .toList();
    assertThat(uses).isNotEmpty();
    for (MatchResult use : uses) {
      assertThat(MAY_USE.get(use.group(1))).as(use.group()).contains(use.group(2));
    }
  }
}
