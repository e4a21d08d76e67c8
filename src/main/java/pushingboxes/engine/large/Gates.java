package pushingboxes.engine.large;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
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
    Map<Integer, Set<Integer>> massesAt = new HashMap<>();
    Map<Integer, Integer> gatesAt = new HashMap<>(); // by mass
    for (int i = 0; i < routes.size(); i++) {
      int cell = routes.cell(i);
      if (routes.hasFarTurn(i) && !massesAt.containsKey(cell)) {
        massesAt.put(cell, massesRound(cell, grid, rock));
        for (int mass : massesAt.get(cell)) {
          gatesAt.put(mass, gatesAt.getOrDefault(mass, 0) + 1);
        }
      }
    }
    Map<List<Integer>, Group> groups = new HashMap<>();
    Map<Integer, Group> groupOf = new HashMap<>();
    for (Map.Entry<Integer, Set<Integer>> gate : massesAt.entrySet()) {
      // A pillar beside a gate is a mass too, so each gate goes by the two that most gates touch.
      int first = takeCommonest(gate.getValue(), gatesAt);
      List<Integer> pair = List.of(first, takeCommonest(gate.getValue(), gatesAt));
      groups.putIfAbsent(pair, new Group());
      groups.get(pair).cells.add(gate.getKey());
      groupOf.put(gate.getKey(), groups.get(pair));
    }
    return groupOf;
  }

  private static Set<Integer> massesRound(int cell, Grid grid, WalkerReach rock) {
    Set<Integer> masses = new TreeSet<>();
    for (int position = 0; position < 8; position++) {
      if (!grid.isOpen(grid.neighbour(cell, position))) {
        masses.add(rock.massOf(grid.neighbour(cell, position)));
      }
    }
    return masses;
  }

  /** Removes and returns the first of the masses that most gates touch; 0 if none is left. */
  private static int takeCommonest(Set<Integer> masses, Map<Integer, Integer> gatesAt) {
    int commonest = 0;
    for (int mass : masses) {
      commonest = gatesAt.get(mass) > gatesAt.getOrDefault(commonest, 0) ? mass : commonest;
    }
    masses.remove(commonest);
    return commonest;
  }
}
