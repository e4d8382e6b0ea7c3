package org.coverwright.internal.technique.decision.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.dhatim.fastexcel.reader.Sheet;

/** What the xlsx library leaves undone: it does not limit a workbook's unpacked size, and does not read merged cells. */
final class WorkbookArchive implements Closeable {
    private static final int MOST_BYTES = 8 * ModelLimits.FILE_BYTES;

    private final ZipFile zip;
    private final ModelLocation place;
    private final List<ZipArchiveEntry> entries;

    @SuppressWarnings("deprecation") // The library opens it in the same way, so this adds no class to our jar.
    WorkbookArchive(byte[] bytes, ModelLocation place) throws IOException {
        this.zip = new ZipFile(new SeekableInMemoryByteChannel(bytes));
        this.place = place;
        this.entries = Collections.list(zip.getEntries());
        long left = MOST_BYTES;
        for (ZipArchiveEntry entry : entries) {
            try (InputStream content = zip.getInputStream(entry)) {
                left -= content.skip(left + 1);
            }
            if (left < 0) {
                throw place.error(
                        "the workbook unpacks to more than " + (MOST_BYTES >> 20) + " MB",
                        "Give the table a workbook of its own.");
            }
        }
    }

    List<CellRangeAddress> mergedRanges(Sheet sheet) throws IOException, XMLStreamException {
        String target;
        try (InputStream relations = part("/workbook.xml.rels")) {
            target = XmlElement.parse(relations, place).children().stream()
                    .filter(relation -> relation.attribute("Id").equals(sheet.getId()))
                    .findFirst()
                    .orElseThrow()
                    .attribute("Target");
        }
        var ranges = new ArrayList<CellRangeAddress>();
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try (InputStream content = part(target.startsWith("/") ? target : "/" + target)) {
            for (XMLStreamReader xml = factory.createXMLStreamReader(content); xml.hasNext(); ) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT
                        && xml.getLocalName().equals("mergeCell")) {
                    ranges.add(CellRangeAddress.valueOf(xml.getAttributeValue(null, "ref")));
                }
            }
        }
        return ranges;
    }

    private InputStream part(String pathEnd) throws IOException {
        for (ZipArchiveEntry entry : entries) {
            if (("/" + entry.getName()).toLowerCase(Locale.ROOT).endsWith(pathEnd.toLowerCase(Locale.ROOT))) {
                return zip.getInputStream(entry);
            }
        }
        throw new IOException("no part's name ends in " + pathEnd);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
