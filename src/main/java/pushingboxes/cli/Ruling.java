package pushingboxes.cli;

import java.util.List;
import pushingboxes.judge.Fault;
import pushingboxes.text.Words;
import pushingboxes.text.Xml;

/**
 * What check says, in testlib's terms.
 *
 * @param kind of the fault; null if there is none
 */
record Ruling(Fault.Kind kind, String comment) {
  // By exit code.
  private static final List<String> OUTCOMES =
      List.of("accepted", "wrong-answer", "presentation-error", "fail");

  Ruling {
    comment = Words.printable(comment);
  }

  int exitCode() {
    return kind == null
        ? Exit.OK
        : switch (kind) {
          case WRONG_ANSWER -> 1;
          case UNREADABLE, SLIP -> 2;
          case NOT_THEIRS -> Exit.TESTLIB_FAIL;
        };
  }

  String message() {
    return (kind == null ? "ok" : kind.prefix()) + " " + comment;
  }

  String asXml() {
    return Xml.document(
        xml -> {
          xml.writeStartElement("result");
          xml.writeAttribute("outcome", OUTCOMES.get(exitCode()));
          xml.writeCharacters(comment);
        });
  }
}
