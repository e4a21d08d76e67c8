package pushingboxes.stress;

import java.io.IOException;
import java.util.Optional;
import pushingboxes.format.MazeFormatter;

/** The failure to report, as it stands at any moment: the gravest, on the smallest input. */
final class Findings {
  private final Stress.Listener listener;
  private Attempt finding; // or null
  private String hint = "";

  Findings(Stress.Listener listener) {
    this.listener = listener;
  }

  /** Tells whether a run has failed, and no less gravely than any before it. */
  boolean note(Attempt attempt) throws IOException {
    int gravity = finding == null ? 0 : finding.gravity();
    if (attempt.gravity() > gravity) {
      finding = attempt;
      hint = "";
      listener.found(attempt.verdict(), MazeFormatter.input(attempt.batch().mazes()));
    } else if (attempt.gravity() < gravity || finding == null) {
      return false;
    } else if (attempt.batch().cells() <= finding.batch().cells()) {
      finding = attempt;
    }
    return true;
  }

  Optional<Attempt> current() {
    return Optional.ofNullable(finding);
  }

  boolean areGrave() {
    return finding != null && finding.isGrave();
  }

  /** What further runs have shown. */
  void addHint(String line) {
    hint += line + "\n";
  }

  String hint() {
    return hint;
  }
}
