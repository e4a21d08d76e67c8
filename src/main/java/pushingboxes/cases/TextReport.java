package pushingboxes.cases;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import pushingboxes.text.Words;

/** The line for each case, and the summary. */
public final class TextReport {
  private static final int WIDEST_NAME = 60;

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
    String grade = outcome.grade().name();
    return name
        + " ".repeat(Math.max(nameWidth - name.length(), 0) + 2)
        + paint(grade, outcome.grade())
        + " ".repeat(Math.max(3 - grade.length(), 0) + 2)
        + (Words.seconds(outcome.seconds()) + "  " + Words.printable(outcome.message())).strip()
        + "\n";
  }

  public String summary(List<Outcome> outcomes) {
    StringJoiner counts = new StringJoiner(", ");
    for (Outcome.Grade grade : Outcome.Grade.values()) {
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

  private String paint(String text, Outcome.Grade grade) {
    return colour
        ? "\033[1;" + (grade == Outcome.Grade.AC ? 32 : 31) + "m" + text + "\033[0m"
        : text;
  }
}
