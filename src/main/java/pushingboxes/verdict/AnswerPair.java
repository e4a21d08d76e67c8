package pushingboxes.verdict;

import java.io.IOException;
import pushingboxes.engine.Solver;
import pushingboxes.judge.Answer;
import pushingboxes.judge.Fault;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.show.Story;
import pushingboxes.show.TextPicture;
import pushingboxes.text.Words;

/** The part of a report that sets a wrong answer beside ours, in letters and in a picture. */
final class AnswerPair {
  /** The most moves that are drawn, or looked through for a quotation. */
  static final int LONGEST = 10_000;

  private static final int QUOTED = 60;
  private static final int PICTURE_LINES = 24;
  private static final int PICTURE_SIDE = 38; // two frames fit a line

  private AnswerPair() {}

  /** Only our answer, unless {@code theirs} is there, could be read, and is wrong. */
  static String describe(long number, Maze maze, Solution best, Answer theirs, boolean colour)
      throws IOException {
    String ours = best.text(LONGEST + 1);
    if (theirs == null
        || theirs.fault().filter(fault -> fault.kind() == Fault.Kind.WRONG_ANSWER).isEmpty()) {
      return "\nOur answer to maze " + number + ": " + quote(ours, 0) + "\n";
    }
    boolean isLong = Math.max(theirs.letters(), best.moves()) > QUOTED;
    boolean bothMove = theirs.letters() > 0 && best.isPossible();
    int from =
        isLong && theirs.shared() < LONGEST - QUOTED
            ? Math.max(theirs.shared() - QUOTED / 2, 0)
            : 0;
    StringBuilder text = new StringBuilder("\nAnswers to maze " + number + ":\n");
    text.append(("  yours  " + quote(theirs.text(), from)).stripTrailing() + "\n");
    text.append("  ours   " + quote(ours, from) + "\n");
    if (isLong && bothMove) {
      text.append(
          "Yours has " + Words.count(theirs.letters(), "move") + " and ours " + best.moves());
      text.append("; they part at step " + (theirs.shared() + 1) + ".\n");
    }
    if (Math.max(maze.rows(), maze.cols()) <= PICTURE_SIDE
        && Math.max(theirs.played().length(), best.moves()) <= LONGEST) {
      Story ourStory = Story.of(maze, best, new Solver());
      text.append(
          new TextPicture(colour)
              .contrast(Story.of(maze, theirs, best), ourStory, theirs.shared(), PICTURE_LINES));
    }
    return text.toString();
  }

  private static String quote(String answer, int from) {
    return Words.printable((from > 0 ? "..." : "") + Words.cut(answer.substring(from), QUOTED));
  }
}
