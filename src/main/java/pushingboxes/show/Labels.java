package pushingboxes.show;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds each run of pushes a place for its number, on a lattice wide enough that none overlap. */
final class Labels {
  private final int step; // half a cell
  private final Set<String> taken = new HashSet<>(); // a record's first hashCode takes 40 ms

  /** No label goes on the {@code reserved} centres of cells. */
  Labels(int cell, List<Point> reserved) {
    step = cell / 2;
    for (Point centre : reserved) {
      taken.add(centre.toString());
    }
  }

  /**
   * The first free place along a run: between its cells, then on them, then at their corners. Only
   * an answer that goes round in circles can use them all up.
   */
  Optional<Point> place(Point from, Point ahead, int pushes) {
    List<Point> firsts =
        List.of(
            from.plus(ahead, step),
            from.plus(ahead, 2 * step),
            from.plus(ahead, step).plus(ahead.right(), step),
            from.plus(ahead, step).plus(ahead.right(), -step));
    for (Point first : firsts) {
      for (int push = 0; push < pushes; push++) {
        Point place = first.plus(ahead, 2 * step * push);
        if (taken.add(place.toString())) {
          return Optional.of(place);
        }
      }
    }
    return Optional.empty();
  }
}
