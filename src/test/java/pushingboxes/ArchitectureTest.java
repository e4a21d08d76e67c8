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
      Map.of(
          "text",
          List.of(),
          "maze",
          List.of(),
          "format",
          List.of("maze"),
          "engine",
          List.of("maze"),
          "batch",
          List.of("maze", "format", "engine"),
          "judge",
          List.of("maze", "format", "engine"),
          "generate",
          List.of("maze", "engine"),
          "show",
          List.of("maze", "format", "engine", "judge"),
          "stress",
          List.of("maze", "format", "engine", "judge", "generate", "show"),
          "submission",
          List.of("maze", "format", "engine"));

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
            .filter(use -> !use.group(1).equals("cli") && !use.group(2).equals("text"))
            .toList();
    assertThat(uses).isNotEmpty();
    for (MatchResult use : uses) {
      assertThat(MAY_USE.get(use.group(1))).as(use.group()).contains(use.group(2));
    }
  }
}
