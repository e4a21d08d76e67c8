package pushingboxes.show;

import java.io.IOException;
import java.util.List;
import pushingboxes.maze.Maze;
import pushingboxes.text.Words;

/** Draws a whole story as one SVG. It brings its own background, to suit light and dark pages. */
public final class SvgPicture extends Picture {
  private static final int CELL = 36;
  private static final int MARGIN = 20;
  private static final int LINE = 20;
  private static final int LETTER_WIDTH = 8;
  private static final int WIDEST_LETTER = 12;
  private static final int NARROWEST = 400;
  private static final int LANE = 10; // walks keep to the right, so there and back both show
  private static final String WALKER = "#1565c0";
  private static final String BOX = "#d9730d";
  private static final String TARGET = "#1b7f3b";
  private static final String INK = "#1f2328";
  private static final String ROCK = "#59616b";

  public SvgPicture() {
    super("SVG", 300, Story.LONGEST);
  }

  @Override
  void render(List<Panel> panels, Appendable svg) throws IOException {
    Maze maze = panels.get(0).story().maze();
    int inner = Math.max(maze.cols() * CELL, NARROWEST);
    int captionLines = 0;
    for (Panel panel : panels) {
      captionLines = Math.max(captionLines, caption(panel, inner, panels.size() > 1).size());
    }
    int top = MARGIN + captionLines * LINE + 8;
    int bottom = top + maze.rows() * CELL;
    int width = MARGIN + panels.size() * (inner + MARGIN);
    svg.append(Svg.open(width, bottom + LINE + MARGIN + 8, panels.get(0).caption()));
    svg.append(Svg.text(MARGIN, bottom + 26, WALKER, "S walker"));
    svg.append(Svg.text(MARGIN + 80, bottom + 26, BOX, "B box, its runs numbered"));
    svg.append(Svg.text(MARGIN + 280, bottom + 26, TARGET, "T target"));
    int left = MARGIN;
    for (Panel panel : panels) {
      List<String> lines = caption(panel, inner, panels.size() > 1);
      for (int i = 0; i < lines.size(); i++) {
        svg.append(Svg.text(left, MARGIN + 12 + i * LINE, INK, lines.get(i)));
      }
      svg.append("<g transform=\"translate(" + left + " " + top + ")\" text-anchor=\"middle\">\n");
      drawStory(panel.story(), svg);
      svg.append("</g>\n");
      left += inner + MARGIN;
    }
    svg.append("</svg>\n");
  }

  private static List<String> caption(Panel panel, int width, boolean withMoves) {
    String text = (panel.caption() + " " + panel.story().obstacle().reason()).strip();
    List<String> lines = Svg.wrap(text, width / LETTER_WIDTH);
    if (withMoves && !panel.story().line().isEmpty()) {
      lines.addAll(Svg.wrap(Words.quotable(panel.story().line()), width / WIDEST_LETTER));
    }
    return lines;
  }

  private static void drawStory(Story story, Appendable svg) throws IOException {
    Maze maze = story.maze();
    List<Story.Leg> legs = story.legs();
    drawGrid(maze, svg);
    for (int cell : story.obstacle().reach()) {
      svg.append(Svg.circle(centre(maze, cell), 5, "none", BOX));
    }
    drawRoutes(maze, legs, svg);
    drawPieces(maze, svg);
    drawIllegalMove(maze, legs.get(legs.size() - 1), svg);
  }

  private static void drawGrid(Maze maze, Appendable svg) throws IOException {
    int width = maze.cols() * CELL;
    int height = maze.rows() * CELL;
    StringBuilder lines = new StringBuilder();
    StringBuilder rock = new StringBuilder();
    for (int col = 1; col < maze.cols(); col++) {
      lines.append("M" + col * CELL + " 0v" + height);
    }
    for (int row = 0; row < maze.rows(); row++) {
      lines.append("M0 " + row * CELL + "h" + width);
      for (int col = 0; col < maze.cols(); col++) {
        if (!maze.isOpen(maze.cell(row, col))) {
          rock.append("M" + col * CELL + " " + row * CELL);
          rock.append("h" + CELL + "v" + CELL + "h-" + CELL + "z");
        }
      }
    }
    svg.append(Svg.stroke(lines, "#e2e0da", 1));
    svg.append(Svg.fill(rock, ROCK));
    svg.append(Svg.stroke("M0 0h" + width + "v" + height + "H0z", ROCK, 3));
  }

  private static void drawRoutes(Maze maze, List<Story.Leg> legs, Appendable svg)
      throws IOException {
    StringBuilder walks = new StringBuilder();
    StringBuilder pushes = new StringBuilder();
    StringBuilder numbers = new StringBuilder();
    Labels labels =
        new Labels(
            CELL,
            List.of(
                centre(maze, maze.walker()),
                centre(maze, maze.box()),
                centre(maze, maze.target())));
    for (int i = 0; i < legs.size(); i++) {
      List<Integer> box = legs.get(i).box();
      walks.append(walkPath(maze, legs.get(i).walk()));
      if (box.size() > 1) {
        Point from = centre(maze, box.get(0));
        Point ahead = heading(maze, box.get(0), box.get(1));
        int last = box.get(box.size() - 1);
        Point tip = centre(maze, last).plus(ahead, last == maze.target() ? -11 : 0);
        pushes.append("M" + from + "L" + tip + arrowhead(tip.plus(ahead, -1), ahead, 6));
        String number = String.valueOf(i + 1);
        labels
            .place(from, ahead, box.size() - 1)
            .ifPresent(
                at ->
                    numbers
                        .append(Svg.circle(at, 7, "#fff", BOX))
                        .append(Svg.text(at.x(), at.y() + 3, INK, number)));
      }
    }
    svg.append(Svg.stroke(pushes, BOX, 4)).append(Svg.stroke(walks, WALKER, 2));
    svg.append("<g font-size=\"9\">\n").append(numbers).append("</g>\n");
  }

  private static String walkPath(Maze maze, List<Integer> cells) {
    if (cells.size() < 2) {
      return "";
    }
    StringBuilder path = new StringBuilder();
    Point before = heading(maze, cells.get(0), cells.get(1));
    Point at = centre(maze, cells.get(0)).plus(before.right(), LANE);
    path.append('M').append(at);
    for (int i = 1; i < cells.size(); i++) {
      boolean last = i == cells.size() - 1;
      Point after = last ? before : heading(maze, cells.get(i), cells.get(i + 1));
      at = centre(maze, cells.get(i)).plus(before.right(), LANE);
      if (after.along(before) < 0) {
        path.append('L').append(at).append('L').append(at.plus(after.right(), 2 * LANE));
      } else if (last || after.along(before) == 0) {
        path.append('L').append(last ? at : at.plus(after.right(), LANE));
      }
      before = after;
    }
    return path + arrowhead(at, before, 4);
  }

  private static void drawPieces(Maze maze, Appendable svg) throws IOException {
    Point walker = centre(maze, maze.walker());
    Point box = centre(maze, maze.box());
    Point target = centre(maze, maze.target());
    svg.append("<g font-weight=\"bold\" font-size=\"13\">\n");
    svg.append(Svg.circle(walker, 10, WALKER, WALKER));
    svg.append(Svg.text(walker.x(), walker.y() + 5, "#fff", "S"));
    svg.append(Svg.fill("M" + box + "m-10-10h20v20h-20z", BOX));
    svg.append(Svg.text(box.x(), box.y() + 5, "#fff", "B"));
    svg.append(Svg.circle(target, 10, "#e6f4ea", TARGET));
    svg.append(Svg.text(target.x(), target.y() + 5, TARGET, "T")).append("</g>\n");
  }

  private static void drawIllegalMove(Maze maze, Story.Leg leg, Appendable svg) throws IOException {
    if (leg.illegal() >= 0) {
      Point at = centre(maze, leg.lastOfWalk()).plus(Point.unit(leg.illegal()), CELL / 2);
      String cross = "M" + at + "m-7-7l14 14m0-14l-14 14";
      svg.append(Svg.stroke(cross, "#fff", 8)).append(Svg.stroke(cross, "#d1242f", 4));
    }
  }

  private static Point centre(Maze maze, int cell) {
    return new Point(maze.colOf(cell) * CELL + CELL / 2, maze.rowOf(cell) * CELL + CELL / 2);
  }

  private static Point heading(Maze maze, int from, int to) {
    return new Point(maze.colOf(to) - maze.colOf(from), maze.rowOf(to) - maze.rowOf(from));
  }

  private static String arrowhead(Point tip, Point ahead, int size) {
    Point base = tip.plus(ahead, -size);
    return "M" + base.plus(ahead.right(), size) + "L" + tip + "L" + base.plus(ahead.right(), -size);
  }
}
