package pushingboxes.judge;

import java.util.Optional;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.text.Words;

/** Sets somebody's moves against the best answer, a letter at a time, so that any length fits. */
public final class Comparison {
  static final int LONGEST_QUOTE = 60;

  private final long number;
  private final Maze maze;
  private final Solution best;
  private final Replay replay;
  private long letters;
  private int shared; // the letters that start both answers
  private char other; // the letter after those, or 0 while there is none

  Comparison(long number, Maze maze, Solution best) {
    this.number = number;
    this.maze = maze;
    this.best = best;
    replay = new Replay(maze);
  }

  void play(char letter) {
    replay.play(letter);
    letters++;
    if (other == 0 && shared < best.moves() && best.letter(shared) == letter) {
      shared++;
    } else if (other == 0) {
      other = letter;
    }
  }

  /** The answer that the letters played, and the line that they stand in, make. */
  Answer toAnswer(String text, Fault fault) {
    String played = text.stripLeading();
    played = played.substring(0, (int) Math.min(replay.lettersPlayed(), played.length()));
    return new Answer(text, played, letters, shared, Optional.ofNullable(fault), false);
  }

  /** The fault of saying that the maze is impossible, or null. */
  Fault judgeImpossible() {
    return best.isPossible() ? notBest(Solution.IMPOSSIBLE_TEXT) : null;
  }

  /** The fault of the letters played, taken as the whole answer, or null. */
  Fault judgeMoves(boolean exact) {
    if (!replay.isLegal()) {
      return wrong(replay.describeIllegalMove(), "");
    }
    if (replay.box() != maze.target()) {
      return wrong(
          (replay.moves() == 0 ? "the answer is empty, so " : "")
              + ("the box ends at " + replay.place(replay.box()))
              + (", not on the target at " + replay.place(maze.target()))
              + (best.isPossible() ? "" : "; it is impossible"),
          "");
    }
    long extraPushes = replay.pushes() - best.pushes();
    long extra = extraPushes != 0 ? extraPushes : replay.moves() - best.moves();
    if (extra == 0) {
      return exact && other != 0 ? otherTie() : null;
    }
    String found = costs(replay.pushes(), replay.moves());
    if (extra < 0 || !best.isPossible()) {
      String cause = "a legal answer with " + found + " beats the checker's " + costs(best);
      return new Fault(number, Fault.Kind.NOT_THEIRS, cause);
    }
    return notBest(found);
  }

  private Fault otherTie() {
    String cause = "the answer is optimal, but step " + (shared + 1) + " is " + other;
    return wrong(cause + " where the tie rule picks " + best.letter(shared), quoteBest());
  }

  private Fault notBest(String found) {
    return wrong(found + ", but " + costs(best) + " are enough", quoteBest());
  }

  private String quoteBest() {
    return " (" + Words.cut(best.text(LONGEST_QUOTE + 1), LONGEST_QUOTE) + ")";
  }

  private Fault wrong(String cause, String ours) {
    return new Fault(number, Fault.Kind.WRONG_ANSWER, cause, ours);
  }

  /** Such as "1 push and 3 moves", or "Impossible.". */
  public static String costs(Solution solution) {
    return solution.isPossible() ? costs(solution.pushes(), solution.moves()) : solution.toString();
  }

  private static String costs(long pushes, long moves) {
    return pushes + (pushes == 1 ? " push and " : " pushes and ") + Words.count(moves, "move");
  }
}
