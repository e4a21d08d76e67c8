package pushingboxes.cases;

import java.util.List;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import pushingboxes.text.Words;
import pushingboxes.text.Xml;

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
    long passed = Outcome.count(outcomes, Outcome.Grade.AC);
    long broken = Outcome.count(outcomes, Outcome.Grade.BROKEN);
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
    xml.writeAttribute("file", Words.printable(outcome.name()));
    xml.writeAttribute("time", Words.thousandths(outcome.seconds()));
    if (outcome.grade() != Outcome.Grade.AC) {
      String message = outcome.grade() + " " + Words.printable(outcome.message());
      xml.writeStartElement(outcome.grade() == Outcome.Grade.BROKEN ? "error" : "failure");
      xml.writeAttribute("type", outcome.grade().name());
      xml.writeAttribute("message", message);
      xml.writeCharacters(message); // GitLab shows only this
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
