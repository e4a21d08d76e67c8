package pushingboxes.stress;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import pushingboxes.engine.Solver;
import pushingboxes.judge.Answer;
import pushingboxes.judge.Fault;
import pushingboxes.judge.Verdict;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.run.Run;
import pushingboxes.show.Picture;
import pushingboxes.show.Story;
import pushingboxes.show.TextPicture;
import pushingboxes.text.Words;

/** What a stress test found, in words and pictures. */
public final class Report {
  private static final int MOST_FRAMES = 12;
  private static final int MOST_LINES = 12;
  private static final int MOST_MAZES = 8;
  private static final int FEW_MAZES = 2000;

  /** What the program faced: the mazes of the suite and the random ones, and how it kept time. */
  record Coverage(long fixed, long random, double judgeSeconds, int stalls) {}

  private final Stress.Plan plan;
  private final Coverage coverage;
  private final List<Finding> findings; // the gravest first

  Report(Stress.Plan plan, Coverage coverage, List<Finding> findings) {
    this.plan = plan;
    this.coverage = coverage;
    this.findings = findings;
  }

  /** The input of the gravest finding, in the judge's format; empty if the program passed. */
  public Optional<String> failingInput() {
    return findings.stream().findFirst().map(finding -> finding.trial().input().text());
  }

  public String text(boolean colour) throws IOException {
    if (findings.isEmpty()) {
      return ok();
    }
    Finding gravest = findings.get(0);
    StringBuilder text = new StringBuilder(verdict(gravest)).append("\n\n");
    describeInput(gravest, text);
    compareAnswers(gravest, new TextPicture(colour, MOST_FRAMES), text);
    quote("Your standard error:", gravest.trial().run().errors(), text);
    text.append('\n');
    for (Finding other : findings.subList(1, findings.size())) {
      text.append(
          (other.symptom() == Symptom.TOO_SLOW ? "Also " : "Also, on " + other.source() + ": ")
              + verdict(other)
              + "\n");
    }
    return text + "Repeat with --seed " + plan.seed() + "\n" + verdict(gravest) + "\n";
  }

  private String ok() {
    return ("ok no fault found in " + Words.count(coverage.fixed() + coverage.random(), "maze"))
        + ("; the judge-sized file took " + Words.seconds(coverage.judgeSeconds()))
        + (" of the " + Words.limit(plan.timeout()) + " allowed")
        + (coverage.random() >= FEW_MAZES
            ? ""
            : "; the random search got through only "
                + Words.count(coverage.random(), "maze")
                + ", so give it more --seconds")
        + (coverage.stalls() == 0 ? "" : "; one run stalled, but was quick when repeated")
        + (" (--seed " + plan.seed() + ")\n");
  }

  private String verdict(Finding finding) {
    Run run = finding.trial().run();
    String limit = "the limit is " + Words.limit(plan.timeout()) + " (--timeout allows more)";
    String time =
        finding.trial().timedOut()
            ? "over " + Words.limit(finding.trial().limit())
            : Words.seconds(run.seconds());
    String verdict =
        switch (finding.symptom()) {
          case CRASH -> "crash: " + run.describeExit();
          case ENDLESS_OUTPUT -> "endless output: the run was stopped";
          case HANG -> "hang: a run took " + time + "; " + limit;
          case TOO_SLOW -> "too slow: " + finding.source() + " took " + time + "; " + limit;
          default -> {
            Fault fault = finding.trial().fault(finding.symptom()).orElseThrow();
            yield fault.kind().verdict().line(Words.printable(fault.describe()));
          }
        };
    return verdict
        + (finding.insight() == Finding.Insight.DOES_NOT_REPEAT
            ? "; this does not repeat on the same input"
            : "");
  }

  private static void describeInput(Finding finding, StringBuilder text) {
    Input input = finding.trial().input();
    text.append(
        input.size() > MOST_MAZES
            ? "The input has " + input.size() + " mazes; --save FILE writes it.\n"
            : "Input:\n" + input.text());
    text.append(
        switch (finding.insight()) {
          case DOES_NOT_REPEAT ->
              "\nOn another run with this input, that did not happen: look for uninitialised memory or randomness.\n";
          case ONLY_TOGETHER ->
              "\nEach maze passes alone. Look for state that one leaves to the next.\n";
          case NONE -> "";
        });
  }

  /** Sets the program's answer beside ours, if one maze is known to be at fault. */
  private void compareAnswers(Finding finding, Picture picture, StringBuilder text)
      throws IOException {
    Trial trial = finding.trial();
    Optional<Fault> fault = trial.fault(finding.symptom());
    boolean aboutMoves = fault.isPresent() && fault.get().kind().verdict() != Verdict.WRONG_FORMAT;
    if (!aboutMoves && finding.symptom() != Symptom.TOO_SLOW) {
      quoteOutput(trial, text);
    }
    if (fault.isEmpty()
        && (trial.input().size() > 1 || finding.insight() != Finding.Insight.NONE)) {
      return;
    }
    int index = fault.map(found -> (int) found.maze() - 1).orElse(0);
    Maze maze = trial.input().mazes().get(index);
    Solution best = trial.input().answers().get(index);
    String ours = "  ours   " + Words.quotable(best.toString()) + "\n\n";
    Story ourStory = Story.of(maze, best, new Solver());
    text.append("\nAnswers to maze " + (index + 1) + ":\n");
    if (aboutMoves) {
      Answer answer = trial.answerTo(index, plan.rules(), picture.maxMoves());
      text.append("  yours  " + Words.quotable(answer.text()) + "\n" + ours);
      picture.compare("Yours", Story.of(maze, answer, best), ourStory, text);
    } else {
      picture.draw("Ours", ourStory, text.append(ours));
    }
    text.append('\n').append(TextPicture.LEGEND).append('\n');
  }

  private static void quoteOutput(Trial trial, StringBuilder text) {
    quote(
        "Your output starts:",
        trial.output().lines().limit(MOST_LINES).map(Words::quotable).toList(),
        text);
    if (trial.output().isEmpty()) {
      boolean finished = trial.run().ending() == Run.Ending.FINISHED;
      text.append("\nYour output is empty")
          .append(finished ? ": the program must read stdin and write stdout.\n" : ".\n");
    }
  }

  private static void quote(String title, List<String> lines, StringBuilder text) {
    text.append(lines.isEmpty() ? "" : "\n" + title + "\n");
    lines.forEach(line -> text.append(("  | " + line).stripTrailing()).append('\n'));
  }
}
