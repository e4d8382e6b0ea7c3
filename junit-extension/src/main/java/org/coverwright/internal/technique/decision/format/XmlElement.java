package org.coverwright.internal.technique.decision.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An XML element with its line, which DOM does not keep. Names are local, since each DMN version has a namespace. */
record XmlElement(
        String name, int line, Map<String, String> attributes, List<XmlElement> children, StringBuilder content) {

    /** Reads a document's root element. A DTD is refused, and with it every entity that a file could declare. */
    static XmlElement parse(InputStream bytes, ModelLocation place) {
        var builder = new ElementHandler(place);
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            SAXParser parser = factory.newSAXParser();
            // Newer JDKs stop at a depth of 100, and at 100,000 of entities such as "&lt;". Our own limits hold on all.
            for (String limit : List.of("maxElementDepth", "maxGeneralEntitySizeLimit", "totalEntitySizeLimit")) {
                parser.setProperty("jdk.xml." + limit, "0");
            }
            parser.parse(bytes, builder);
        } catch (SAXException | IOException e) {
            throw (e instanceof SAXParseException at ? place.line(at.getLineNumber()) : place)
                    .error(
                            "the file cannot be read as XML: " + DisplayText.quote(String.valueOf(e.getMessage())),
                            "Export it again from the modeller, without a DOCTYPE.",
                            e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("The JDK's own parser has this feature", e);
        }
        return builder.open.element().children().get(0);
    }

    String attribute(String key) {
        return attributes.getOrDefault(key, "").strip();
    }

    List<XmlElement> all(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }

    /** The text of the first element at the end of a path of child names, or the empty string. */
    String text(String... path) {
        Stream<XmlElement> found = Stream.of(this);
        for (String step : path) {
            found = found.flatMap(element -> element.all(step).stream());
        }
        return found.findFirst()
                .map(element -> element.content.toString().strip())
                .orElse("");
    }

    private static final class ElementHandler extends DefaultHandler {
        private final Deque<XmlElement> open = new ArrayDeque<>();
        private final ModelLocation place;
        private @Nullable Locator locator;

        ElementHandler(ModelLocation place) {
            this.place = place;
            open.push(new XmlElement("", 0, Map.of(), new ArrayList<>(), new StringBuilder()));
        }

        @Override
        public void setDocumentLocator(Locator newLocator) {
            locator = newLocator;
        }

        @Override
        public void startElement(String uri, String localName, String qualifiedName, Attributes given) {
            int line = requireNonNull(locator).getLineNumber();
            if (open.size() > ModelLimits.NESTING) {
                throw place.line(line)
                        .error("nesting is deeper than " + ModelLimits.NESTING, "Export the table alone.");
            }
            var attributes = new HashMap<String, String>();
            for (int i = 0; i < given.getLength(); i++) {
                attributes.put(given.getQName(i), given.getValue(i));
            }
            var element = new XmlElement(localName, line, attributes, new ArrayList<>(), new StringBuilder());
            open.element().children().add(element);
            open.push(element);
        }

        @Override
        public void characters(char[] text, int start, int length) {
            open.element().content().append(text, start, length);
        }

        @Override
        public void endElement(String uri, String localName, String qualifiedName) {
            open.pop();
        }
    }
}
