package pushingboxes.engine;

/** Finds the turns that leave the ring, and keeps as many as fit, to write them with no search. */
final class TurnMemo {
  private static final int SLOT_BITS = 10;
  private static final int FEWEST_LETTERS = 1 << 14;

  private final Grid grid;
  private final TurnFinder finder;
  private final int[] turns = new int[1 << SLOT_BITS]; // turns[i] = the key of a kept turn
  private final int[] starts = new int[1 << SLOT_BITS]; // starts[i] = where its letters begin
  private final int[] slots = new int[1 << SLOT_BITS]; // slots[hash] = its i, or a stale one
  private final byte[] kept;
  private int count;
  private int used;

  TurnMemo(Grid grid, TurnFinder finder) {
    this.grid = grid;
    this.finder = finder;
    kept = new byte[Math.max(grid.capacity(), FEWEST_LETTERS)];
  }

  void begin(BestRoutes routes) {
    finder.begin(routes);
    count = 0;
    used = 0;
  }

  /**
   * Returns the steps of the shortest turn after a push; {@code limit + 1} if none is that short.
   */
  int search(int push, int to, int limit) {
    int box = Push.cell(push);

    int length =
        finder.search(box, grid.behind(box, Push.direction(push)), grid.behind(box, to), limit);

    if (length <= limit && count < turns.length && used + length <= kept.length) {
      finder.writeMoves(kept, used);
      turns[count] = key(push, to);
      starts[count] = used;
      slots[hash(key(push, to))] = count++;
      used += length;
    }
    return length;
  }

  /** Writes a turn of a known length. */
  void writeMoves(int push, int to, int length, byte[] letters, int at) {
    int i = slots[hash(key(push, to))];
    if (i < count && turns[i] == key(push, to)) {
      System.arraycopy(kept, starts[i], letters, at, length);
    } else {
      search(push, to, length);
      finder.writeMoves(letters, at);
    }
  }

  private static int key(int push, int to) {
    return 4 * push + to;
  }

  /** Fibonacci hashing: the top bits of a product with 2^32 over the golden ratio. */
  private static int hash(int key) {
    return (key * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
  }
}
