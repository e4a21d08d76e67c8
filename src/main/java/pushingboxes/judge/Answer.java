package pushingboxes.judge;

import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;
import pushingboxes.text.Words;

/**
 * One block of an output, already replayed in its maze.
 *
 * @param text the line that holds the answer, or as much of it as the reader keeps
 * @param formatFault why the block could not be read whole, or null
 */
public record Answer(String text, Replay replay, Fault formatFault, boolean endsInBlankLine) {
  static final int LONGEST_QUOTE = 60;

  /** Compares the answer with the best, and returns its fault, or null if it has none. */
  public Fault judge(Maze maze, Solution best) {
    if (formatFault != null) {
      return formatFault;
    }
    if (text.equals(Solution.IMPOSSIBLE_TEXT)) {
      return best.isPossible() ? fault(Fault.Kind.FALSE_IMPOSSIBLE, text, best) : null;
    }
    if (replay.fault() != null) {
      return replay.fault();
    }
    if (replay.box() != maze.target()) {
      String left =
          (text.isEmpty() ? "the answer is empty, so " : "")
              + "the box ends at "
              + replay.place(replay.box())
              + ", not on the target at "
              + replay.place(maze.target());
      return new Fault(
          Fault.Kind.OFF_TARGET, left + (best.isPossible() ? "" : "; it is impossible"));
    }
    long extraPushes = replay.pushes() - best.pushes();
    long extra = extraPushes != 0 ? extraPushes : replay.moves() - best.moves();
    if (extra == 0) {
      return null;
    }
    String found = Words.cost(replay.pushes(), replay.moves());
    if (extra < 0 || !best.isPossible()) {
      return new Fault(
          Fault.Kind.BEATS_OURS,
          "a legal answer with " + found + " beats the checker's " + best.cost());
    }
    return fault(
        extraPushes > 0 ? Fault.Kind.TOO_MANY_PUSHES : Fault.Kind.TOO_MANY_MOVES, found, best);
  }

  private static Fault fault(Fault.Kind kind, String found, Solution best) {
    StringBuilder start = new StringBuilder();
    for (int move = 0; move < Math.min(best.moves(), LONGEST_QUOTE + 1); move++) {
      start.append(best.letter(move));
    }
    String enough =
        best.cost() + " are enough (" + Words.cut(start.toString(), LONGEST_QUOTE) + ")";
    return new Fault(kind, found + ", but " + enough);
  }

  /** The letters that were played: the legal ones, and the first illegal one. */
  public String played() {
    long count = replay.moves() + (replay.fault() == null ? 0 : 1);
    return text.substring(0, (int) Math.min(count, text.length()));
  }
}
