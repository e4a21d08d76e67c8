package pushingboxes.engine;

/** Clears arrays by copying, which unlike {@code Arrays.fill} is fast before the JIT has run. */
final class Zeros {
  private static final int BLOCK = 4096;
  private static final int[] INTS = new int[BLOCK];
  private static final char[] CHARS = new char[BLOCK];
  private static final byte[] BYTES = new byte[BLOCK];

  private Zeros() {}

  static void clear(int[] array, int length) {
    copy(INTS, array, length);
  }

  static void clear(char[] array, int length) {
    copy(CHARS, array, length);
  }

  static void clear(byte[] array, int length) {
    copy(BYTES, array, length);
  }

  private static void copy(Object zeros, Object array, int length) {
    int at = 0;
    while (length - at > BLOCK) {
      System.arraycopy(zeros, 0, array, at, BLOCK);
      at += BLOCK;
    }
    System.arraycopy(zeros, 0, array, at, length - at);
  }
}
