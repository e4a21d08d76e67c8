package pushingboxes.stress;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.function.Predicate;
import pushingboxes.judge.Rules;
import pushingboxes.run.Run;

/**
 * Runs the program and notes the first finding of each symptom. A run over the time limit is looked
 * into, since it may be a stall of the machine, too much work at once, or a hang.
 */
final class Examiner {
  /** So many times the limit is clearly over it. */
  static final double OVERRUN = 2;

  private static final int PARTS = 32;
  private static final int STALLS_THAT_COUNT = 2;

  private final Subject subject;
  private final Rules rules;
  private final double timeout;
  private final BatchSizer sizer;
  private final EnumMap<Symptom, Finding> findings = new EnumMap<>(Symptom.class);
  private int stalls;

  Examiner(Subject subject, Rules rules, double timeout, BatchSizer sizer) {
    this.subject = subject;
    this.rules = rules;
    this.timeout = timeout;
    this.sizer = sizer;
  }

  /**
   * Has all of an input judged, with at least {@code limit} seconds for a run. Returns the run on
   * the whole input that counts, and after it the runs on its parts, if it took those.
   */
  List<Trial> examine(Input input, String source, double limit)
      throws IOException, InterruptedException {
    if (findings.containsKey(Symptom.HANG)) {
      // More waiting would tell nothing new.
      return List.of(note(attempt(input, sizer.patience(input)), source));
    }
    double patience = Math.max(limit, OVERRUN * timeout);
    // A program that is known to be slow needs no second run to show it.
    Trial trial = attempt(input, findings.containsKey(Symptom.TOO_SLOW) ? patience : limit);
    if (isLate(trial) && (trial.timedOut() || !findings.containsKey(Symptom.TOO_SLOW))) {
      Trial first = trial;
      trial = attempt(input, patience);
      if (trial.run().seconds() < timeout / OVERRUN && ++stalls == STALLS_THAT_COUNT) {
        add(new Finding(Symptom.HANG, first, source, Finding.Insight.DOES_NOT_REPEAT));
      }
    }
    List<Trial> trials = new ArrayList<>(List.of(trial));
    if (trial.timedOut()) {
      trials.addAll(split(trial, source));
    } else {
      note(trial, source);
    }
    return trials;
  }

  /** Runs the parts of an input that timed out, to find the hang or to judge a slow program. */
  private List<Trial> split(Trial whole, String source) throws IOException, InterruptedException {
    Input input = whole.input();
    List<Trial> parts = new ArrayList<>();
    int size = (input.size() + PARTS - 1) / PARTS;
    for (int from = 0;
        size < input.size() && from < input.size() && !findings.containsKey(Symptom.HANG);
        from += size) {
      Trial part =
          attempt(input.part(from, Math.min(from + size, input.size())), OVERRUN * timeout);
      parts.addAll(part.timedOut() ? split(part, source) : List.of(note(part, source)));
    }
    // If the parts are quick, it is not the amount of work that stops the whole.
    if (sizer.workSeconds(parts) < timeout) {
      note(whole, source);
    }
    return parts;
  }

  /** One run, of which nothing is noted but its speed. */
  Trial attempt(Input input, double limit) throws IOException, InterruptedException {
    Trial trial = Trial.judge(input, limit, subject.answer(input.text(), limit), rules);
    if (trial.run().ending() == Run.Ending.FINISHED) {
      sizer.noteStartUp(trial);
    }
    return trial;
  }

  boolean isLate(Trial trial) {
    return trial.timedOut() || trial.run().seconds() > timeout;
  }

  private Trial note(Trial trial, String source) {
    for (Symptom symptom : trial.symptoms()) {
      add(new Finding(symptom, trial, source, Finding.Insight.NONE));
    }
    return trial;
  }

  void add(Finding finding) {
    findings.putIfAbsent(finding.symptom(), finding);
  }

  void replace(Finding finding) {
    findings.put(finding.symptom(), finding);
  }

  /** The gravest first. */
  List<Finding> findings() {
    return List.copyOf(findings.values());
  }

  boolean hasFound(Predicate<Symptom> wanted) {
    return findings.keySet().stream().anyMatch(wanted);
  }

  /** The runs that were late, and quick when repeated. */
  int stalls() {
    return stalls;
  }
}
