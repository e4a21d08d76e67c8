package pushingboxes.run;

import java.util.Locale;

/** What an exit code tells: 128 plus a signal on Unix, and an NTSTATUS value on Windows. */
public final class ExitCodes {
  private static final int SIGNALLED = 128;
  public static final int CTRL_C = SIGNALLED + 2;
  private static final int WINDOWS_CTRL_C = 0xC000013A;

  private ExitCodes() {}

  static boolean isCtrlC(int code) {
    return code == CTRL_C || code == WINDOWS_CTRL_C;
  }

  /** Such as "exit code 139 (segmentation fault)". */
  public static String describe(int code) {
    return "exit code "
        + (code < 0 ? String.format(Locale.ROOT, "0x%08X", code) : code)
        + switch (code) {
          case SIGNALLED + 6 -> " (aborted)";
          case SIGNALLED + 8 -> " (arithmetic fault)";
          case SIGNALLED + 9 -> " (killed)";
          case SIGNALLED + 11 -> " (segmentation fault)";
          case 0xC0000005 -> " (access violation)";
          case 0xC000008E, 0xC0000094 -> " (division by zero)";
          case 0xC00000FD -> " (stack overflow)";
          case 0xC0000135 -> " (a DLL is missing)";
          case 0xC0000374 -> " (heap corruption)";
          default -> "";
        };
  }
}
