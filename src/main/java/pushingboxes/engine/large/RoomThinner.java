package pushingboxes.engine.large;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import pushingboxes.engine.Grid;
import pushingboxes.engine.WalkSearch;

/**
 * Finds the floor that the turns at some cells, the gates, can use.
 *
 * <p>Without the gates the floor falls into rooms; a door is a room's cell next to a gate. A turn
 * at a gate starts and ends on a door or a gate, and so crosses rooms only from door to door. Every
 * part of a smallest shortest walk is itself the smallest shortest, so a room needs only that one
 * walk for each ordered pair of its doors.
 */
final class RoomThinner {
  private final Grid grid;
  private final WalkSearch search;
  private boolean thinnedAll = true;

  /** It loads a floor of its own into {@code search}, which must be loaded again afterwards. */
  RoomThinner(Grid grid, WalkSearch search) {
    this.grid = grid;
    this.search = search;
  }

  /** The cells to keep. A room with more than {@code maxDoors} is kept whole. */
  BitSet neededBy(List<Integer> gates, int maxDoors) {
    BitSet needed = new BitSet();
    BitSet doors = new BitSet(); // of the rooms still to do
    byte[] rooms = grid.floor().clone();

    for (int gate : gates) {
      needed.set(gate);
      rooms[gate] = 0;
      for (int direction = 0; direction < 4; direction++) {
        doors.set(grid.ahead(gate, direction), grid.isOpen(grid.ahead(gate, direction)));
      }
    }
    search.load(rooms);
    doors.andNot(needed);
    for (int door = doors.nextSetBit(0); door >= 0; door = doors.nextSetBit(door + 1)) {
      flood(door);
      List<Integer> own = indexesOf(doors);
      if (own.size() > maxDoors) {
        for (int i = 0; i < search.found(); i++) {
          needed.set(search.cell(i));
          doors.clear(search.cell(i));
        }
        thinnedAll = false;
      } else {
        keepWalksBetween(own, doors, needed);
      }
    }
    return needed;
  }

  /** Whether no room has had too many doors. */
  boolean thinnedAll() {
    return thinnedAll;
  }

  private void flood(int door) {
    search.start(door, door);
    search.advance(WalkSearch.NOWHERE, grid.size());
  }

  /** Where the latest flood has found those of the cells that it reached. */
  private List<Integer> indexesOf(BitSet cells) {
    List<Integer> indexes = new ArrayList<>();
    for (int i = 0; i < search.found(); i++) {
      if (cells.get(search.cell(i))) {
        indexes.add(i);
      }
    }
    return indexes;
  }

  /** Does the room that has just been flooded, whose doors it found at these indexes. */
  private void keepWalksBetween(List<Integer> own, BitSet doors, BitSet needed) {
    int[] cells = new int[own.size()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = search.cell(own.get(i));
    }
    for (int from : cells) {
      if (from != cells[0]) {
        flood(from);
      }
      needed.set(from);
      for (int end : from == cells[0] ? own : indexesOf(doors)) {
        for (int i = end; i > 0; i = search.before(i)) {
          needed.set(search.cell(i));
        }
      }
    }
    for (int cell : cells) {
      doors.clear(cell);
    }
  }
}
