package pushingboxes.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExitCodesTest {
  @ParameterizedTest
  @CsvSource({
    "3, 3",
    "134, 134 (aborted)",
    "-1073741819, 0xC0000005 (access violation)",
    "-1073741571, 0xC00000FD (stack overflow)",
    "-1073741676, 0xC0000094 (division by zero)",
    "-1073740940, 0xC0000374 (heap corruption)",
    "-1073741515, 0xC0000135 (a DLL is missing)",
    "-1073740791, 0xC0000409"
  })
  void namesTheCrashesOfUnixAndWindows(int code, String name) {
    assertThat(ExitCodes.describe(code)).isEqualTo("exit code " + name);
  }
}
