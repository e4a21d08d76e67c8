package pushingboxes.judge;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.StringJoiner;
import pushingboxes.format.Sink;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.text.Words;

/** Judges a whole output, maze by maze, in memory that does not grow with it. */
public final class Checker implements Sink {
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
  private AnswerReader jury; // null if there is none, or it has been found wrong
  private Fault fault; // the gravest so far, or null
  private final Tally wrong = new Tally();
  private final Tally slipped = new Tally(); // right answers in a wrong format
  private long mazes;
  private long lostAt; // the maze at which the output stopped matching the input, or 0

  public Checker(InputStream output, Rules rules) {
    this.output = new AnswerReader(output, rules);
  }

  /** Has the jury's answers checked as well, unless there are none. Call before the first maze. */
  public void checkAlso(InputStream answers) throws IOException {
    AnswerReader reader = new AnswerReader(answers, new Rules(false, false));
    jury = reader.isEmpty() ? null : reader;
  }

  /** Judges the next block. */
  @Override
  public void write(Maze maze, Solution best) throws IOException {
    mazes++;
    if (jury != null) {
      blameJury(jury.next(maze, best).fault());
    }
    if (lostAt != 0) {
      wrong.add(mazes);
      return;
    }
    Answer answer = output.next(maze, best);
    if (answer.fault().isPresent()) {
      fault = Fault.gravest(fault, answer.fault().get());
      (answer.fault().get().kind() == Fault.Kind.SLIP ? slipped : wrong).add(mazes);
      lostAt = answer.lost() ? mazes : 0;
    }
  }

  /**
   * After the last maze: judges any text that follows its block, and returns the fault to report.
   */
  public Optional<Fault> finish() throws IOException {
    if (jury != null) {
      blameJury(jury.leftover());
    }
    if (lostAt == 0) {
      fault = Fault.gravest(fault, output.leftover().orElse(null));
    }
    return Optional.ofNullable(fault);
  }

  private void blameJury(Optional<Fault> found) {
    if (found.isPresent()) {
      jury = null;
      Fault own = found.get();
      String cause =
          (own.kind() == Fault.Kind.NOT_THEIRS ? "" : "ANSWER is itself wrong: ") + own.cause();
      fault = Fault.gravest(fault, new Fault(own.maze(), Fault.Kind.NOT_THEIRS, cause, own.ours()));
    }
  }

  /** After {@link #finish}: the result in words, with the mazes that failed. */
  public String comment() {
    if (fault == null) {
      return Words.count(mazes, "maze") + ", every answer legal and optimal";
    }
    Tally failed = wrong.count > 0 ? wrong : slipped;
    if (failed.count == 0 || fault.kind() == Fault.Kind.NOT_THEIRS) {
      return fault.describe() + fault.ours();
    }
    return (fault.describe() + fault.ours())
        + ("; " + failed.count + " of " + Words.count(mazes, "maze") + " failed")
        + (lostAt == 0 || lostAt == mazes ? "" : ", counting all from maze " + lostAt + " on")
        + (": " + failed.numbers);
  }
}
