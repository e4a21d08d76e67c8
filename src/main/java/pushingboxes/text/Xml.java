package pushingboxes.text;

import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a document through the JDK's XML writer, so that other people's text stays text. */
public final class Xml {
  /** What stands in the document. */
  public interface Content {
    void writeTo(XMLStreamWriter xml) throws XMLStreamException;
  }

  private Xml() {}

  /** The writer escapes markup only, so text must already be {@link Words#printable}. */
  public static String document(Content content) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      content.writeTo(xml);
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }
}
