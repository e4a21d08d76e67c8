package pushingboxes.cli;

import picocli.CommandLine.Option;

/** The options of the commands that run a program. */
final class ProgramOptions extends RuleOptions {
  @Option(
      names = "--timeout",
      paramLabel = "S",
      description = "Seconds that one run may take (default: 2).")
  double seconds = 2;

  double timeout() {
    BaseCommand.require(seconds > 0 && Double.isFinite(seconds), "--timeout must be more than 0");
    return seconds;
  }
}
