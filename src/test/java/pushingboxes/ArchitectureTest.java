package pushingboxes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    List<MatchResult> uses =
        Pattern.compile("pushingboxes\\.(\\w+) +-> (?:pushingboxes\\.|(?=picocli))(\\w+)")
            .matcher(report("jdeps", "-verbose:package", "target/classes"))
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

  // HotSpot compiles a hot method again inside each caller, unless it has more bytecode than this.
  private static final int LARGEST_INLINED = 325;

  @ParameterizedTest
  @CsvSource({
    "maze.Symbols, toMaze", "engine.TwoLevelBfs, solve", "engine.PushSearch, search",
        "engine.PushSearch, expand",
    "engine.WalkerReach, massOf", "engine.BestRoutes, traceBack", "engine.WalkCosts, priceStates",
        "engine.TurnMemo, length",
    "engine.WalkSearch, lengthTo", "engine.WalkSearch, take", "engine.MoveWriter, write",
        "format.AnswerFormatter, write"
  })
  void eachHotStepIsCompiledOnce(String type, String method) {
    String code = report("javap", "-p", "-c", "-cp", "target/classes", "pushingboxes." + type);
    Matcher body =
        Pattern.compile("(?sm)^  \\w[^\n]* " + method + "\\(.*?^$")
            .matcher(code.replace("\r", "") + "\n");
    assertThat(body.find()).isTrue();
    int lastOffset =
        Pattern.compile("(\\d+): [a-z]")
            .matcher(body.group())
            .results()
            .mapToInt(line -> Integer.parseInt(line.group(1)))
            .max()
            .orElseThrow();
    assertThat(lastOffset + 1)
        .as("the bytecode of %s; see docs/engine.md", method)
        .isGreaterThan(LARGEST_INLINED);
  }

  private static String report(String tool, String... args) {
    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(out, out, args)).isZero();
    return report.toString();
  }
}
