package org.coverwright.internal.technique.decision.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.dhatim.fastexcel.reader.CellRangeAddress;

/**
 * The formatting that changes what a sheet says: merged cells, and characters that are struck out or raised. A corrected
 * limit, or one with a footnote's number, would otherwise read as one long number.
 */
final class WorkbookMarkup {

    /** @param markedCells the addresses of the cells in which something is struck out or raised */
    record SheetMarkup(List<CellRangeAddress> mergedRanges, Set<String> markedCells) {}

    private final BitSet markedStyles = new BitSet();
    private final BitSet markedTexts = new BitSet();

    void readStyles(XmlElement styles) {
        List<XmlElement> fonts = grandchildren(styles, "fonts");
        List<XmlElement> formats = grandchildren(styles, "cellXfs");
        for (int style = 0; style < formats.size(); style++) {
            int font = Integer.parseInt("0" + formats.get(style).attribute("fontId"));
            markedStyles.set(
                    style,
                    font < fonts.size()
                            && fonts.get(font).children().stream()
                                    .anyMatch(property -> isMark(property.name(), property.attribute("val"))));
        }
    }

    private static List<XmlElement> grandchildren(XmlElement root, String parent) {
        return root.all(parent).stream()
                .flatMap(list -> list.children().stream())
                .toList();
    }

    void readSharedTexts(XMLStreamReader xml) throws XMLStreamException {
        int text = -1;
        while (toNextElement(xml)) {
            if (xml.getLocalName().equals("si")) {
                text++;
            } else if (isMark(xml.getLocalName(), attribute(xml, "val"))) {
                markedTexts.set(text);
            }
        }
    }

    /** Call it after the styles and the shared texts have been read. */
    SheetMarkup readSheet(XMLStreamReader xml) throws XMLStreamException {
        var mergedRanges = new ArrayList<CellRangeAddress>();
        var markedCells = new HashSet<String>();
        String address = "";
        boolean shared = false;
        while (toNextElement(xml)) {
            boolean marked = false;
            switch (xml.getLocalName()) {
                case "mergeCell" -> mergedRanges.add(CellRangeAddress.valueOf(attribute(xml, "ref")));
                case "c" -> {
                    address = attribute(xml, "r");
                    shared = attribute(xml, "t").equals("s");
                    marked = markedStyles.get(Integer.parseInt("0" + attribute(xml, "s")));
                }
                case "v" ->
                    marked = shared
                            && markedTexts.get(
                                    Integer.parseInt("0" + xml.getElementText().strip()));
                // The fonts of conditional formats come after the last cell, and are not its own.
                case "extLst" -> address = "";
                default -> marked = isMark(xml.getLocalName(), attribute(xml, "val"));
            }
            if (marked) {
                markedCells.add(address);
            }
        }
        return new SheetMarkup(mergedRanges, markedCells);
    }

    private static boolean isMark(String property, String value) {
        return (property.equals("strike") && !value.equals("0") && !value.equals("false"))
                || (property.equals("vertAlign") && value.equals("superscript"));
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    private static boolean toNextElement(XMLStreamReader xml) throws XMLStreamException {
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                return true;
            }
        }
        return false;
    }
}
