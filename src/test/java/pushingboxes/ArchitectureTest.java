package pushingboxes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** Each package may use text, and those that docs/engine.md gives it, which stand above it. */
  @Test
  void packagesImportOneWayAsTheDocsSay() throws IOException {
    Map<String, List<String>> mayUse = new LinkedHashMap<>();
    String table = Files.readString(Path.of("docs/engine.md")).split("\\| Uses \\|", -1)[1];
    for (MatchResult row : find("(?m)^\\| `([\\w.]+)` \\|.*\\|(.*)\\|$", table)) {
      List<String> uses =
          find("`([\\w.]+)`", row.group(2)).stream().map(name -> name.group(1)).toList();
      assertThat(uses).as(row.group()).isSubsetOf(mayUse.keySet());
      mayUse.put(row.group(1), row.group(2).contains("All") ? List.copyOf(mayUse.keySet()) : uses);
    }

    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report);
    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(out, out, "-verbose:package", "target/classes");
    Set<String> packages = new HashSet<>();
    for (MatchResult use : find("pushingboxes\\.(\\S+) +-> (\\S+)", report.toString())) {
      packages.add(use.group(1));
      String used = use.group(2).replace("pushingboxes.", "");
      if (used.equals("picocli")) {
        assertThat(use.group(1)).isEqualTo("cli");
      } else if (!used.startsWith("java") && !used.equals("text")) {
        assertThat(mayUse.get(use.group(1))).as(use.group()).contains(used);
      }
    }
    assertThat(packages).isEqualTo(mayUse.keySet());
  }

  private static List<MatchResult> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }
}
