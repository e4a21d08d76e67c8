package pushingboxes.show;

import java.util.ArrayList;
import java.util.List;
import pushingboxes.judge.Answer;
import pushingboxes.judge.Fault;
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

  private Story(Maze maze, String letters, String summary) {
    this.maze = maze;
    this.letters = letters;
    this.summary = summary;
  }

  public static Story of(Maze maze, Solution best) {
    return new Story(maze, best.isPossible() ? best.toString() : "", best.cost());
  }

  /** The story of somebody's answer, summed up by its fault if it has one. */
  public static Story of(Maze maze, Answer answer, Solution best) {
    Fault fault = answer.judge(maze, best);
    String summary =
        fault == null ? best.cost() : fault.kind().verdict().prefix() + ": " + fault.cause();
    return new Story(maze, answer.played(), summary);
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
      while (move < moves() && letters.charAt(move) >= 'a' && replay.play(letters.charAt(move))) {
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
