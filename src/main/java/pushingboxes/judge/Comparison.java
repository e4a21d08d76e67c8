package pushingboxes.judge;

import java.util.Optional;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.text.Words;

/** Sets somebody's moves against the best answer, a letter at a time, so that any length fits. */
final class Comparison {
  static final int LONGEST_QUOTE = 60;

  private final long number;
  private final Maze maze;
  private final Solution best;
  private final Replay replay;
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
    if (other == 0 && shared < best.moves() && best.letter(shared) == letter) {
      shared++;
    } else if (other == 0) {
      other = letter;
    }
  }

  long lettersPlayed() {
    return replay.lettersPlayed();
  }

  /** The fault of saying that the maze is impossible, if it is one. */
  Optional<Fault> judgeImpossible() {
    return best.isPossible()
        ? fault(Fault.Kind.FALSE_IMPOSSIBLE, Solution.IMPOSSIBLE_TEXT + enough())
        : Optional.empty();
  }

  /** The fault of the letters played, taken as the whole answer. */
  Optional<Fault> judgeMoves(boolean exact) {
    Optional<Fault> illegal = replay.illegalMove(number);
    if (illegal.isPresent()) {
      return illegal;
    }
    if (replay.box() != maze.target()) {
      return offTarget();
    }
    long extraPushes = replay.pushes() - best.pushes();
    long extra = extraPushes != 0 ? extraPushes : replay.moves() - best.moves();
    if (extra == 0) {
      return exact && other != 0 ? otherTie() : Optional.empty();
    }
    String found = Costs.of(replay.pushes(), replay.moves());
    if (extra < 0 || !best.isPossible()) {
      return fault(
          Fault.Kind.BEATS_OURS,
          "a legal answer with " + found + " beats the checker's " + Costs.of(best));
    }
    return fault(
        extraPushes > 0 ? Fault.Kind.TOO_MANY_PUSHES : Fault.Kind.TOO_MANY_MOVES, found + enough());
  }

  private Optional<Fault> offTarget() {
    return fault(
        Fault.Kind.OFF_TARGET,
        (replay.moves() == 0 ? "the answer is empty, so " : "")
            + ("the box ends at " + replay.place(replay.box()))
            + (", not on the target at " + replay.place(maze.target()))
            + (best.isPossible() ? "" : "; it is impossible"));
  }

  private Optional<Fault> otherTie() {
    return fault(
        Fault.Kind.OTHER_TIE,
        ("the answer is optimal, but step " + (shared + 1) + " is " + other)
            + (" where the tie rule picks " + best.letter(shared) + " " + quoteBest()));
  }

  private String enough() {
    return ", but " + Costs.of(best) + " are enough " + quoteBest();
  }

  private String quoteBest() {
    StringBuilder start = new StringBuilder();
    for (int move = 0; move < Math.min(best.moves(), LONGEST_QUOTE + 1); move++) {
      start.append(best.letter(move));
    }
    return "(" + Words.cut(start.toString(), LONGEST_QUOTE) + ")";
  }

  private Optional<Fault> fault(Fault.Kind kind, String cause) {
    return Optional.of(new Fault(number, kind, cause));
  }
}
