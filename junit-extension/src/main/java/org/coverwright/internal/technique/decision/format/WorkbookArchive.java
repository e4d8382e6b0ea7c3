package org.coverwright.internal.technique.decision.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.dhatim.fastexcel.reader.Sheet;

/** What the xlsx library leaves undone: it does not limit a workbook's unpacked size, and reads no {@link WorkbookMarkup}. */
final class WorkbookArchive implements Closeable {
    private static final int MOST_BYTES = 8 * ModelLimits.FILE_BYTES;

    private final ZipFile zip;
    private final ModelLocation place;
    private final List<ZipArchiveEntry> entries;
    private final WorkbookMarkup markup = new WorkbookMarkup();

    @SuppressWarnings("deprecation") // The library opens it in the same way, so this adds no class to our jar.
    WorkbookArchive(byte[] bytes, ModelLocation place) throws IOException, XMLStreamException {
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
        readSharedMarkup();
    }

    /** Whether the program that wrote the file leaves its formulas to be calculated when it is next opened. */
    boolean awaitsCalculation() throws IOException {
        return parsed("/workbook.xml").all("calcPr").stream()
                .anyMatch(settings -> settings.attribute("fullCalcOnLoad").matches("1|true"));
    }

    WorkbookMarkup.SheetMarkup markupOf(Sheet sheet) throws IOException, XMLStreamException {
        String target = parsed("/workbook.xml.rels").children().stream()
                .filter(relation -> relation.attribute("Id").equals(sheet.getId()))
                .findFirst()
                .orElseThrow()
                .attribute("Target");
        try (InputStream content = part(target.startsWith("/") ? target : "/" + target)) {
            return markup.readSheet(streamed(content));
        }
    }

    private void readSharedMarkup() throws IOException, XMLStreamException {
        if (has("/styles.xml")) {
            markup.readStyles(parsed("/styles.xml"));
        }
        if (has("/sharedStrings.xml")) {
            try (InputStream content = part("/sharedStrings.xml")) {
                markup.readSharedTexts(streamed(content));
            }
        }
    }

    private static XMLStreamReader streamed(InputStream content) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        return factory.createXMLStreamReader(content);
    }

    private XmlElement parsed(String pathEnd) throws IOException {
        try (InputStream content = part(pathEnd)) {
            return XmlElement.parse(content, place);
        }
    }

    private boolean has(String pathEnd) {
        return entry(pathEnd).isPresent();
    }

    private InputStream part(String pathEnd) throws IOException {
        return zip.getInputStream(
                entry(pathEnd).orElseThrow(() -> new IOException("no part's name ends in " + pathEnd)));
    }

    private Optional<ZipArchiveEntry> entry(String pathEnd) {
        return entries.stream()
                .filter(entry ->
                        ("/" + entry.getName()).toLowerCase(Locale.ROOT).endsWith(pathEnd.toLowerCase(Locale.ROOT)))
                .findFirst();
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
