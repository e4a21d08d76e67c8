package pushingboxes.judge;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.text.Words;

/** Judges a whole output, maze by maze, in memory that does not grow with it. */
public final class Checker {
  private static final int MOST_LISTED = 20;

  /** The mazes that failed in some way: how many, and the first few. */
  private static final class Tally {
    private final StringJoiner numbers = new StringJoiner(", ");
    private long count;

    void add(long maze) {
      if (++count <= MOST_LISTED + 1) {
        numbers.add(count <= MOST_LISTED ? String.valueOf(maze) : "...");
      }
    }
  }

  private final AnswerReader output;
  private Optional<AnswerReader> reference = Optional.empty();
  private final Map<Fault.Kind, Fault> firstFaults = new LinkedHashMap<>();
  private final Tally wrong = new Tally();
  private final Tally unseparated = new Tally(); // right answers that lack their blank line
  private long mazes;
  private long lostAt; // the maze at which the output stopped matching the input, or 0

  public Checker(InputStream output, Rules rules) {
    this.output = new AnswerReader(output, rules);
  }

  /** Has the jury's answers checked as well, unless there are none. Call before the first maze. */
  public void checkAlso(InputStream jury) throws IOException {
    AnswerReader answers = new AnswerReader(jury, Rules.LENIENT);
    reference = answers.isEmpty() ? Optional.empty() : Optional.of(answers);
  }

  /** Judges the next block. */
  public void judge(Maze maze, Solution best) throws IOException {
    mazes++;
    if (reference.isPresent()) {
      reference.get().next(maze, best).faults().forEach(this::blameReference);
    }
    if (lostAt != 0) {
      wrong.add(mazes);
      return;
    }
    Answer answer = output.next(maze, best);
    if (!answer.faults().isEmpty()) {
      answer.faults().forEach(this::note);
      (answer.faults().get(0).kind() == Fault.Kind.NO_BLANK_LINE ? unseparated : wrong).add(mazes);
      lostAt = answer.lostAt().isPresent() ? mazes : 0;
    }
  }

  /** Call after the last maze. It also judges any text that follows the last block. */
  public Judgement finish() throws IOException {
    if (reference.isPresent()) {
      reference.get().leftover().ifPresent(this::blameReference);
    }
    if (lostAt == 0) {
      output.leftover().ifPresent(this::note);
    }
    return new Judgement(mazes, List.copyOf(firstFaults.values()), tally());
  }

  private void blameReference(Fault fault) {
    reference = Optional.empty();
    String cause = "ANSWER is itself wrong: " + fault.cause();
    note(
        fault.kind() == Fault.Kind.BEATS_OURS
            ? fault
            : new Fault(fault.maze(), Fault.Kind.WRONG_REFERENCE, cause));
  }

  private void note(Fault fault) {
    firstFaults.putIfAbsent(fault.kind(), fault);
  }

  private String tally() {
    Tally failed = wrong.count > 0 ? wrong : unseparated;
    if (failed.count == 0) {
      return "";
    }
    return ("; " + failed.count + " of " + Words.count(mazes, "maze") + " failed")
        + (lostAt == 0 || lostAt == mazes ? "" : ", counting all from maze " + lostAt + " on")
        + (": " + failed.numbers);
  }
}
