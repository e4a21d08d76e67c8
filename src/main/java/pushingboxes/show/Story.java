package pushingboxes.show;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import pushingboxes.engine.Solver;
import pushingboxes.judge.Answer;
import pushingboxes.judge.Costs;
import pushingboxes.judge.Replay;
import pushingboxes.maze.Direction;
import pushingboxes.maze.Maze;
import pushingboxes.maze.Solution;

/** An answer cut into legs, as far as it is legal: what both kinds of picture draw. */
public final class Story {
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
  private final String letters;
  private final String summary;
  private final Obstacle obstacle;

  private Story(Maze maze, String letters, String summary, Obstacle obstacle) {
    this.maze = maze;
    this.letters = letters;
    this.summary = summary;
    this.obstacle = obstacle;
  }

  /** The story of our answer. If there is none, the solver tells why. */
  public static Story of(Maze maze, Solution best, Solver solver) {
    return best.isPossible()
        ? new Story(maze, best.toString(), Costs.of(best), Obstacle.NONE)
        : new Story(maze, "", Costs.of(best), Obstacle.of(maze, solver));
  }

  /** The story of somebody's answer, summed up by its faults if it has any. */
  public static Story of(Maze maze, Answer answer, Solution best) {
    String faults =
        answer.faults().stream()
            .map(fault -> fault.kind().verdict().prefix() + ": " + fault.cause())
            .collect(Collectors.joining("; "));
    return new Story(
        maze, answer.played(), faults.isEmpty() ? Costs.of(best) : faults, Obstacle.NONE);
  }

  /** For an answer that is too long to draw. */
  Story withoutMoves() {
    return new Story(maze, "", summary + ", too many to draw", obstacle);
  }

  Obstacle obstacle() {
    return obstacle;
  }

  Maze maze() {
    return maze;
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
}
