package pushingboxes.engine.large;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import pushingboxes.engine.BestRoutes;
import pushingboxes.engine.Grid;
import pushingboxes.engine.WalkerReach;

/**
 * The cells of the best routes where a turn leaves the ring, in groups that part the same two
 * masses of rock. A group lies in a row between those masses, so each room that it cuts off has few
 * of its doors, however many other gates open on that room.
 */
final class Gates {
  /** Gates that are thinned for together. */
  static final class Group {
    final List<Integer> cells = new ArrayList<>();
    long work; // the cells searched for its turns
    boolean isThin; // whether every room was thinned for it
    long workWhenThinned; // 0 until then
    BitSet needed = new BitSet(); // once thinned, the floor that its turns can use
  }

  private Gates() {}

  /** The group of each gate. */
  static Map<Integer, Group> of(Grid grid, BestRoutes routes) {
    WalkerReach rock = new WalkerReach(grid);
    Map<Integer, List<Integer>> massesAt = new HashMap<>();
    Map<Integer, Integer> gatesAt = new HashMap<>(); // by mass
    for (int i = 0; i < routes.size(); i++) {
      int cell = routes.cell(i);
      if (routes.hasFarTurn(i) && !massesAt.containsKey(cell)) {
        List<Integer> masses = massesRound(cell, grid, rock);
        massesAt.put(cell, masses);
        masses.forEach(mass -> gatesAt.merge(mass, 1, Integer::sum));
      }
    }
    // A pillar beside a gate is a mass too, so each gate goes by the two that most gates touch.
    Comparator<Integer> commonest =
        Comparator.<Integer>comparingInt(mass -> -gatesAt.get(mass)).thenComparingInt(mass -> mass);
    Map<List<Integer>, Group> groups = new HashMap<>();
    Map<Integer, Group> groupOf = new HashMap<>();
    massesAt.forEach(
        (cell, masses) -> {
          Group group =
              groups.computeIfAbsent(
                  masses.stream().sorted(commonest).limit(2).toList(), pair -> new Group());
          group.cells.add(cell);
          groupOf.put(cell, group);
        });
    return groupOf;
  }

  private static List<Integer> massesRound(int cell, Grid grid, WalkerReach rock) {
    return IntStream.range(0, 8)
        .map(position -> grid.neighbour(cell, position))
        .filter(neighbour -> !grid.isOpen(neighbour))
        .map(rock::massOf)
        .distinct()
        .boxed()
        .toList();
  }
}
