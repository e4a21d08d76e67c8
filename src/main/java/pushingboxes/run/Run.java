package pushingboxes.run;

import java.util.List;

/**
 * How one run of a program went.
 *
 * @param exitCode meaningful only if the program ended by itself
 * @param errors the lines of its standard error, fit to print; of many, the first and the last
 */
public record Run(Ending ending, int exitCode, List<String> errors, double seconds) {
  private static final int SIGNALLED = 128;

  /** Why the run is over. */
  public enum Ending {
    FINISHED,
    CRASHED,
    TIMED_OUT,
    ENDLESS_OUTPUT
  }

  /** Such as "exit code 139 (segmentation fault)". */
  public String describeExit() {
    return "exit code "
        + exitCode
        + switch (exitCode - SIGNALLED) {
          case 6 -> " (aborted)";
          case 8 -> " (arithmetic fault)";
          case 9 -> " (killed)";
          case 11 -> " (segmentation fault)";
          default -> "";
        };
  }
}
