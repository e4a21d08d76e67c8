package pushingboxes.engine;

import java.util.BitSet;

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
  private final byte[] needed;

  /**
   * Opens the cells to keep in {@code needed}. It loads a floor of its own into {@code search},
   * which must be loaded again afterwards.
   */
  RoomThinner(Grid grid, WalkSearch search, byte[] needed) {
    this.grid = grid;
    this.search = search;
    this.needed = needed;
  }

  /** A room with over {@code maxDoors} is kept whole. Tells whether there was none such. */
  boolean thinFor(BitSet gates, int maxDoors) {
    BitSet doors = new BitSet(); // of the rooms still to do
    byte[] rooms = grid.floor().clone();
    for (int gate = gates.nextSetBit(0); gate >= 0; gate = gates.nextSetBit(gate + 1)) {
      needed[gate] = 1;
      rooms[gate] = 0;
      for (int direction = 0; direction < 4; direction++) {
        doors.set(grid.ahead(gate, direction), grid.isOpen(grid.ahead(gate, direction)));
      }
    }
    doors.andNot(gates);
    search.load(rooms);
    boolean thinnedAll = true;
    for (int door = doors.nextSetBit(0); door >= 0; door = doors.nextSetBit(door + 1)) {
      thinnedAll &= thinRoom(door, doors, maxDoors);
    }
    return thinnedAll;
  }

  /** Takes the room's doors out of {@code doors}, and tells whether they were few enough. */
  private boolean thinRoom(int door, BitSet doors, int maxDoors) {
    search.start(door, door);
    while (search.grow()) {}
    int[] own = new int[maxDoors + 1];
    int count = 0;
    for (int i = 0; i < search.found(); i++) {
      if (doors.get(search.cell(i))) {
        doors.clear(search.cell(i));
        own[Math.min(count++, maxDoors)] = search.cell(i);
      }
    }
    if (count > maxDoors) {
      for (int i = 0; i < search.found(); i++) {
        needed[search.cell(i)] = 1;
      }
      return false;
    }
    for (int from = 0; from < count; from++) {
      if (from > 0) {
        search.start(own[from], own[from]);
      }
      for (int to = 0; to < count; to++) {
        keepWalk(own[from], own[to]);
      }
    }
    return true;
  }

  private void keepWalk(int from, int to) {
    search.stepsTo(to, grid.size());
    needed[from] = 1;
    for (int cell = to; cell != from; cell = search.before(cell)) {
      needed[cell] = 1;
    }
  }
}
