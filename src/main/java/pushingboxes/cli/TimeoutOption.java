package pushingboxes.cli;

import picocli.CommandLine.Option;

/** The time limit of a program under test. */
final class TimeoutOption {
  @Option(
      names = "--timeout",
      paramLabel = "S",
      description = "Seconds that one run may take (default: 2).")
  double seconds = 2;

  double checked() {
    BaseCommand.require(seconds > 0 && Double.isFinite(seconds), "--timeout must be more than 0");
    return seconds;
  }
}
