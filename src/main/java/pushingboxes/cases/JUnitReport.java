package pushingboxes.cases;

import java.util.List;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import pushingboxes.text.Words;
import pushingboxes.text.Xml;
import pushingboxes.verdict.Verdict;

/** The XML report that CI servers display. */
public final class JUnitReport {
  private static final String SUITE = "pushing-boxes";

  private JUnitReport() {}

  public static String of(List<Outcome> outcomes) {
    return Xml.document(
        xml -> {
          xml.writeStartElement("testsuites");
          writeSuite(outcomes, xml);
        });
  }

  private static void writeSuite(List<Outcome> outcomes, XMLStreamWriter xml)
      throws XMLStreamException {
    long passed = Outcome.count(outcomes, Verdict.Grade.AC);
    long broken = Outcome.count(outcomes, Verdict.Grade.BROKEN);
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", SUITE);
    xml.writeAttribute("tests", String.valueOf(outcomes.size()));
    xml.writeAttribute("failures", String.valueOf(outcomes.size() - passed - broken));
    xml.writeAttribute("errors", String.valueOf(broken));
    xml.writeAttribute(
        "time", Words.thousandths(outcomes.stream().mapToDouble(Outcome::seconds).sum()));
    for (Outcome outcome : outcomes) {
      xml.writeCharacters("\n");
      writeCase(outcome, xml);
    }
    xml.writeCharacters("\n");
  }

  private static void writeCase(Outcome outcome, XMLStreamWriter xml) throws XMLStreamException {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", SUITE);
    xml.writeAttribute("name", Words.printable(outcome.name()));

    xml.writeAttribute("time", Words.thousandths(outcome.seconds()));
    if (outcome.verdict().grade() != Verdict.Grade.AC) {

      xml.writeStartElement(
          outcome.verdict().grade() == Verdict.Grade.BROKEN ? "error" : "failure");
      xml.writeAttribute("type", outcome.verdict().grade().name());
      // Some servers show both of these, and GitLab only the second.
      xml.writeAttribute("message", outcome.verdict().grade().name());
      xml.writeCharacters(outcome.verdict().message() + outcome.remark());
      xml.writeEndElement();
    }
    if (!outcome.errors().isEmpty()) {
      xml.writeStartElement("system-err");
      xml.writeCharacters(String.join("\n", outcome.errors()));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }
}
