package pushingboxes.show;

import java.util.ArrayList;
import java.util.List;
import pushingboxes.engine.Solver;
import pushingboxes.judge.Answer;
import pushingboxes.judge.Comparison;
import pushingboxes.judge.Replay;
import pushingboxes.maze.Direction;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/** An answer cut into legs, as far as it is legal: what both kinds of picture draw. */
public final class Story {
  /** No picture takes more moves. */
  static final int LONGEST = 100_000;

  /**
   * A walk and the straight run of pushes after it; the last leg may have no push.
   *
   * @param walk the walker's cells, from where it stands to where it starts pushing
   * @param box the box's cells, from where it lies to where it stops
   * @param illegal the direction of an illegal move that ends the leg, or -1
   */
  record Leg(String letters, List<Integer> walk, List<Integer> box, int illegal) {
    int lastOfWalk() {
      return walk.get(walk.size() - 1);
    }
  }

  private final Maze maze;
  private final String line; // the answer as it was written
  private final String letters; // those of its moves that are drawn
  private final String summary;
  private final Obstacle obstacle;

  private Story(Maze maze, String line, String letters, String summary, Obstacle obstacle) {
    this.maze = maze;
    this.line = line;
    this.letters = letters;
    this.summary = summary;
    this.obstacle = obstacle;
  }

  /** The story of our answer. If there is none, the solver tells why. */
  public static Story of(Maze maze, Solution best, Solver solver) {
    String line = best.text(LONGEST + 1);
    return best.isPossible()
        ? new Story(maze, line, line, Comparison.costs(best), Obstacle.NONE)
        : new Story(maze, "", "", line, Obstacle.of(maze, solver));
  }

  /** The story of somebody's answer, summed up by its fault if it has one. */
  public static Story of(Maze maze, Answer answer, Solution best) {
    String summary =
        answer
            .fault()
            .map(fault -> fault.kind().prefix() + ": " + fault.cause())
            .orElse(Comparison.costs(best));
    return new Story(
        maze, answer.letters() > 0 ? answer.text() : "", answer.played(), summary, Obstacle.NONE);
  }

  /** For an answer that is too long to draw. */
  Story withoutMoves() {
    return new Story(maze, line, "", summary + ", too many to draw", obstacle);
  }

  Obstacle obstacle() {
    return obstacle;
  }

  Maze maze() {
    return maze;
  }

  /** Empty if it has no moves. */
  String line() {
    return line;
  }

  int moves() {
    return letters.length();
  }

  String summary() {
    return summary;
  }

  /** At least one, which is empty if no move is made. */
  List<Leg> legs() {
    List<Leg> legs = new ArrayList<>();
    Replay replay = new Replay(maze);
    int move = 0;
    do {
      int first = move;
      List<Integer> walk = new ArrayList<>(List.of(replay.walker()));
      List<Integer> box = new ArrayList<>(List.of(replay.box()));
      while (move < moves()
          && !Direction.isPush(letters.charAt(move))
          && replay.play(letters.charAt(move))) {
        walk.add(replay.walker());
        move++;
      }
      int run = move;
      while (move < moves()
          && letters.charAt(move) == letters.charAt(run)
          && replay.play(letters.charAt(move))) {
        box.add(replay.box());
        move++;
      }
      // An illegal move after pushes gets a leg of its own, which shows where they ended.
      boolean stuck = move < moves() && move == run;
      int illegal = stuck ? Direction.ofLetter(letters.charAt(move++)) : -1;
      legs.add(new Leg(letters.substring(first, move), walk, box, illegal));
    } while (move < moves());
    return legs;
  }

  /** Whether every move is legal, and the box ends on the target. */
  boolean reachesTarget() {
    Replay replay = new Replay(maze);
    return letters.chars().allMatch(letter -> replay.play((char) letter))
        && replay.box() == maze.target();
  }
}
