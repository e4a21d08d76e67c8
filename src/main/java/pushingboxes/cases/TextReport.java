package pushingboxes.cases;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import pushingboxes.text.Words;
import pushingboxes.verdict.Verdict;

/** The line for each case, and the summary. */
public final class TextReport {
  private static final int WIDEST_NAME = 60;
  private static final int WIDEST_MESSAGE = 72;

  private final int nameWidth;
  private final boolean colour;

  public TextReport(List<Case> cases, boolean colour) {
    nameWidth =
        Math.min(
            WIDEST_NAME, cases.stream().mapToInt(test -> test.name().length()).max().orElse(0));
    this.colour = colour;
  }

  public String line(Outcome outcome) {
    String name = Words.printable(outcome.name());
    String grade = outcome.verdict().grade().name();
    // A broken case gets no report, so its message is all that tells what to do.
    int width =
        outcome.verdict().grade() == Verdict.Grade.BROKEN ? Integer.MAX_VALUE : WIDEST_MESSAGE;
    String message = Words.cut(outcome.verdict().message(), width) + outcome.remark();
    return name
        + " ".repeat(Math.max(nameWidth - name.length(), 0) + 2)
        + paint(grade, outcome.verdict().grade())
        + " ".repeat(Math.max(3 - grade.length(), 0) + 2)
        + (Words.seconds(outcome.seconds()) + "  " + message).strip()
        + "\n";
  }

  public String summary(List<Outcome> outcomes) {
    StringJoiner counts = new StringJoiner(", ");
    for (Verdict.Grade grade : Verdict.Grade.values()) {
      long count = Outcome.count(outcomes, grade);
      if (count > 0) {
        counts.add(paint(count + " " + grade, grade));
      }
    }
    Outcome slowest = Collections.max(outcomes, Comparator.comparingDouble(Outcome::seconds));
    return (Words.count(outcomes.size(), "case") + ": " + counts)
        + ("; slowest: "
            + Words.printable(slowest.name())
            + ", "
            + Words.seconds(slowest.seconds())
            + "\n");
  }

  private String paint(String text, Verdict.Grade grade) {
    return colour
        ? "\033[1;" + (grade == Verdict.Grade.AC ? 32 : 31) + "m" + text + "\033[0m"
        : text;
  }
}
