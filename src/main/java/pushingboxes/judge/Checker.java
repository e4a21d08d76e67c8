package pushingboxes.judge;

import java.io.IOException;
import java.io.InputStream;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.text.Words;

/** Judges a whole output, maze by maze, and keeps only the fault to report and a count. */
public final class Checker {
  private final AnswerReader output;
  private final AnswerReader reference;
  private final boolean needsBlankLines;
  private long mazes;
  private long wrong;
  private long unseparated; // right answers that lack their blank line
  private long lostAt; // the maze at which the output stopped matching the input, or 0
  private Fault reported;
  private long reportedMaze;

  /** The {@code reference} is the jury's answer, checked as well; it may be null. */
  public Checker(InputStream output, InputStream reference, boolean needsBlankLines) {
    this.output = new AnswerReader(output);
    this.reference = reference == null ? null : new AnswerReader(reference);
    this.needsBlankLines = needsBlankLines;
  }

  /** Judges the next block, and returns its fault; null if it has none or cannot be found. */
  public Fault judge(Maze maze, Solution best) throws IOException {
    mazes++;
    if (reference != null) {
      blameReference(reference.next(maze).judge(maze, best));
    }
    if (lostAt != 0) {
      return null;
    }
    Answer answer = output.next(maze);
    Fault fault = answer.judge(maze, best);
    if (fault != null) {
      wrong++;
      lostAt = fault.kind() == Fault.Kind.WRONG_BLOCK ? mazes : 0;
    } else if (needsBlankLines && !answer.endsInBlankLine()) {
      unseparated++;
      fault =
          new Fault(
              Fault.Kind.NO_BLANK_LINE, "a blank line must follow each answer, the last one too");
    }
    report(fault);
    return fault;
  }

  /** Call after the last maze, to judge any text that follows its block. */
  public void finish() throws IOException {
    if (reference != null) {
      blameReference(reference.leftover());
    }
    if (lostAt == 0) {
      report(output.leftover());
    }
  }

  private void blameReference(Fault fault) {
    if (fault == null || fault.kind() == Fault.Kind.BEATS_OURS) {
      report(fault);
    } else {
      report(new Fault(Fault.Kind.WRONG_REFERENCE, "ANSWER is itself wrong: " + fault.cause()));
    }
  }

  private void report(Fault fault) {
    if (fault != null && (reported == null || fault.rank() > reported.rank())) {
      reported = fault;
      reportedMaze = mazes;
    }
  }

  /** The first of the gravest faults, or null. */
  public Fault fault() {
    return reported;
  }

  /** The maze of that fault, from 1. */
  public long faultyMaze() {
    return reportedMaze;
  }

  public Verdict verdict() {
    return reported == null ? Verdict.OK : reported.kind().verdict();
  }

  /** The verdict in one line. */
  public String message() {
    String prefix = verdict().prefix() + " ";
    if (reported == null) {
      return prefix + Words.count(mazes, "maze") + ", every answer legal and optimal";
    }
    String fault = prefix + "maze " + reportedMaze + ": " + reported.cause();
    long unread = lostAt == 0 ? 0 : mazes - lostAt;
    long failed = reported.kind() == Fault.Kind.NO_BLANK_LINE ? unseparated : wrong + unread;
    if (verdict() == Verdict.FAIL || failed == 0) {
      return fault;
    }
    String total = "; " + failed + " of " + Words.count(mazes, "maze") + " failed";
    return fault + total + (unread == 0 ? "" : ", counting all from maze " + lostAt + " on");
  }
}
