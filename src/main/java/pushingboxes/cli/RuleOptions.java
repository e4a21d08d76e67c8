package pushingboxes.cli;

import picocli.CommandLine.Option;
import pushingboxes.judge.Rules;

/** The options that say how strictly an output is judged. */
class RuleOptions {
  static final String EXACT = "Accept only the answer that the tie rule picks.";

  @Option(names = "--exact", description = EXACT)
  boolean exact;

  @Option(names = "--ignore-blank-lines", description = "Let an output lack its blank lines.")
  boolean ignoreBlankLines;

  Rules rules() {
    return new Rules(!ignoreBlankLines, exact);
  }
}
