package org.coverwright.internal.report;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Streams the JSON of {@code coverage.json}, with one call for a name and its value. */
final class ReportJsonWriter extends JsonWriter {
    private static final FormattingStyle INDENTED = FormattingStyle.PRETTY.withIndent(" ");
    private static final FormattingStyle ONE_LINE = FormattingStyle.COMPACT.withSpaceAfterSeparators(true);

    interface WriteAction<T> {
        void accept(T argument) throws IOException;
    }

    private ReportJsonWriter(StringWriter text) {
        super(text);
        setFormattingStyle(INDENTED);
    }

    /** The text that the action writes. */
    static String text(WriteAction<ReportJsonWriter> content) {
        var text = new StringWriter();
        try {
            content.accept(new ReportJsonWriter(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    ReportJsonWriter put(String name, @Nullable String text) throws IOException {
        name(name).value(text);
        return this;
    }

    ReportJsonWriter put(String name, int number) throws IOException {
        name(name).value(number);
        return this;
    }

    ReportJsonWriter put(String name, boolean flag) throws IOException {
        name(name).value(flag);
        return this;
    }

    ReportJsonWriter putTexts(String name, Collection<String> texts) throws IOException {
        return putArray(name, texts, this::value);
    }

    /** Writes an array with an object for each item. The action writes that object's fields. */
    <T> ReportJsonWriter putObjects(String name, Collection<T> items, WriteAction<T> fields) throws IOException {
        return putArray(name, items, item -> {
            beginObject();
            fields.accept(item);
            endObject();
        });
    }

    /** As {@link #putObjects}, with each object on one line. This is for cases, which are most of the file. */
    <T> ReportJsonWriter putOneLineObjects(String name, Collection<T> items, WriteAction<T> fields) throws IOException {
        return putArray(name, items, item -> {
            beginObject().setFormattingStyle(ONE_LINE);
            fields.accept(item);
            endObject().setFormattingStyle(INDENTED);
        });
    }

    private <T> ReportJsonWriter putArray(String name, Collection<T> items, WriteAction<T> element) throws IOException {
        name(name).beginArray();
        for (T item : items) {
            element.accept(item);
        }
        endArray();
        return this;
    }
}
