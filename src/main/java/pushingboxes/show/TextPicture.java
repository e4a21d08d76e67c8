package pushingboxes.show;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import pushingboxes.maze.Direction;
import pushingboxes.maze.Maze;

/** Draws one frame for each leg of a story, side by side. */
public final class TextPicture extends Picture {
  public static final String LEGEND =
      "S walker  B box  T target  ^v<> walk  * box's path  X illegal move starts here";

  private static final int PAGE_WIDTH = 80;
  private static final int SHORTEST_LABEL = 17;
  private static final int GAP = 3;
  private static final String ARROWS = "^v<>";

  private record Frame(String label, String cells, int width) {}

  private final boolean colour;

  public TextPicture(boolean colour) {
    super("text", 100, 10_000);
    this.colour = colour;
  }

  @Override
  void render(List<Panel> panels, Appendable page) throws IOException {
    String gap = "";
    for (Panel panel : panels) {
      page.append(gap + panel.caption() + "\n" + reasonLine(panel.story()));
      layOut(panel.story(), "", page);
      gap = "\n";
    }
  }

  /**
   * A wrong answer and ours, whole if that fits so many lines. Else one frame of each: where theirs
   * ends if that is off the target, or the one in which they part, after so many shared moves.
   */
  public String contrast(Story theirs, Story ours, int shared, int mostLines) throws IOException {
    StringBuilder page = new StringBuilder();
    List<Story> stories = theirs.moves() == 0 ? List.of(ours) : List.of(theirs, ours);
    for (Story story : stories) {
      layOut(story, story == ours ? "ours " : "yours ", page);
    }
    if (page.toString().lines().count() > mostLines) {
      int move = theirs.reachesTarget() ? shared : theirs.moves();
      List<Frame> strip = new ArrayList<>();
      for (Story story : stories) {
        strip.add(frameWith(story, move, story == ours ? "ours " : "yours "));
      }
      page.setLength(0);
      print(ours.maze(), strip, page);
    }
    return page + "\n" + reasonLine(ours) + LEGEND + "\n";
  }

  /** Why the maze is impossible, or nothing. */
  private static String reasonLine(Story story) {
    String reason = story.obstacle().reason();
    return reason.isEmpty() ? "" : reason + "\n";
  }

  /** The frame that holds a move, or else the last. */
  private static Frame frameWith(Story story, int move, String owner) {
    List<Story.Leg> legs = story.legs();
    int index = 0;
    for (int end = legs.get(0).letters().length(); end <= move && index + 1 < legs.size(); ) {
      end += legs.get(++index).letters().length();
    }
    return frame(story.maze(), ground(story), legs.get(index), owner, index + 1);
  }

  private void layOut(Story story, String owner, Appendable page) throws IOException {
    List<Story.Leg> legs = story.legs();
    Maze maze = story.maze();
    char[] ground = ground(story);
    List<Frame> strip = new ArrayList<>();
    int width = 0;
    for (int i = 0; i < legs.size(); i++) {
      Frame frame = frame(maze, ground.clone(), legs.get(i), owner, i + 1);
      if (width > 0 && width + frame.width() > PAGE_WIDTH) {
        print(maze, strip, page);
        strip.clear();
        width = 0;
      }
      strip.add(frame);
      width += frame.width() + GAP;
    }
    print(maze, strip, page);
  }

  /** What every frame of a story is drawn on, by cell. */
  private static char[] ground(Story story) {
    Maze maze = story.maze();
    char[] cells = new char[maze.gridSize()];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = maze.isOpen(cell) ? '.' : '#';
    }
    for (int cell : story.obstacle().reach()) {
      cells[cell] = 'o';
    }
    return cells;
  }

  private static Frame frame(Maze maze, char[] cells, Story.Leg leg, String owner, int number) {
    for (int i = 0; i < leg.walk().size() && i < leg.letters().length(); i++) {
      cells[leg.walk().get(i)] = ARROWS.charAt(Direction.ofLetter(leg.letters().charAt(i)));
    }
    for (int cell : leg.box()) {
      cells[cell] = '*';
    }
    cells[maze.target()] = 'T';
    cells[leg.walk().get(0)] = 'S';
    cells[leg.box().get(0)] = 'B';
    if (leg.illegal() >= 0) {
      cells[leg.lastOfWalk()] = 'X';
    }
    String label =
        (owner + label(leg, number, Math.max(maze.cols() - owner.length(), SHORTEST_LABEL)))
            .strip();
    return new Frame(label, new String(cells), Math.max(maze.cols(), label.length()));
  }

  private static String label(Story.Leg leg, int number, int room) {
    if (leg.letters().isEmpty()) {
      return "";
    }
    String start = number + ". ";
    String letters = leg.letters();
    int over = start.length() + letters.length() - room;
    return start + (over > 0 ? ".." + letters.substring(over + 2) : letters);
  }

  private void print(Maze maze, List<Frame> strip, Appendable out) throws IOException {
    StringBuilder page = new StringBuilder("\n");
    for (int row = strip.get(0).label().isEmpty() ? 0 : -1; row < maze.rows(); row++) {
      int padding = 0;
      for (Frame frame : strip) {
        String text =
            row < 0
                ? frame.label()
                : frame.cells().substring(maze.cell(row, 0), maze.cell(row, maze.cols()));
        page.append(" ".repeat(padding)).append(row < 0 || !colour ? text : coloured(text));
        padding = frame.width() - text.length() + GAP;
      }
      page.append('\n');
    }
    out.append(page);
  }

  private static String coloured(String cells) {
    StringBuilder text = new StringBuilder();
    String current = "0";
    for (int i = 0; i < cells.length(); i++) {
      String style = style(cells.charAt(i));
      if (!style.equals(current)) {
        text.append("\033[").append(style).append('m');
        current = style;
      }
      text.append(cells.charAt(i));
    }
    return text.append("\033[0m").toString();
  }

  private static String style(char symbol) {
    return switch (symbol) {
      case '#' -> "0";
      case '.' -> "0;2";
      case 'B', '*', 'o' -> "0;1;33";
      case 'T' -> "0;1;32";
      case 'X' -> "0;1;7;31";
      default -> "0;1;36";
    };
  }
}
