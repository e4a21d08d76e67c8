package pushingboxes.stress;

import java.io.IOException;

/** The failure to report, as it stands at any moment: the gravest, on the smallest input. */
final class Findings {
  private final Stress.Listener listener;
  private Attempt finding; // or null
  private Attempt suspect; // a late run that is still to be repeated, or null
  private String hints = "";

  Findings(Stress.Listener listener) {
    this.listener = listener;
  }

  /** Tells whether a run has failed, and no less gravely than any before it. */
  boolean note(Attempt attempt) throws IOException {
    suspect = null;
    int gravity = finding == null ? 0 : finding.gravity();
    if (attempt.gravity() > gravity) {
      finding = attempt;
      listener.found(attempt.verdict(), attempt.input());
    } else if (attempt.gravity() < gravity || finding == null) {
      return false;
    } else if (attempt.batch().cells() <= finding.batch().cells()) {
      finding = attempt;
    }
    return true;
  }

  /** Until the next run is noted, this is what Ctrl-C reports. */
  void suspect(Attempt late) {
    suspect = late;
  }

  /** Null if nothing has failed. */
  Attempt current() {
    return suspect != null ? suspect : finding;
  }

  boolean areGrave() {
    return finding != null && finding.isGrave();
  }

  /** What further runs have shown. */
  void addHint(String line) {
    hints += line + "\n";
  }

  /** The report, which ends in a line on how to get it again. */
  String report(String repeat) {
    String report = current().report();
    String rest = report.contains(current().input()) ? "" : "; --save FILE writes the whole input";
    return report + "\n" + hints + repeat + rest + "\n";
  }
}
