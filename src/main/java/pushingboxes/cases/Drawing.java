package pushingboxes.cases;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pushingboxes.judge.Fault;
import pushingboxes.text.Words;

/** Writes the shell command that draws a failure. */
public final class Drawing {
  private final List<String> self;
  private final boolean exact;

  /** The words of {@code self} run this program. */
  public Drawing(List<String> self, boolean exact) {
    this.self = self;
    this.exact = exact;
  }

  /** Our answers to a case. */
  String ofOurs(Case test) {
    return hint("", List.of(operand(test.input())));
  }

  String ofFile(Case test, Path answers, Fault fault) {
    return ofFault("", test, operand(answers), fault);
  }

  String ofProgram(Case test, List<String> command, Fault fault) {
    String pipe = Words.shell(command) + " < " + Words.shell(List.of(test.name())) + " | ";
    return ofFault(pipe, test, "-", fault);
  }

  private String ofFault(String pipe, Case test, String answers, Fault fault) {
    List<String> args =
        new ArrayList<>(List.of(operand(test.input()), "--maze", String.valueOf(fault.maze())));
    if (fault.kind() == Fault.Kind.WRONG_BLOCK) {
      return hint("", args); // there is no answer to draw beside ours
    }
    args.add(1, answers);
    args.addAll(exact ? List.of("--exact") : List.of());
    return hint(pipe, args);
  }

  private String hint(String pipe, List<String> args) {
    return "; to see it drawn: " + pipe + Words.shell(self) + " show " + Words.shell(args);
  }

  private static String operand(Path file) {
    return (file.toString().startsWith("-") ? "./" : "") + file;
  }
}
