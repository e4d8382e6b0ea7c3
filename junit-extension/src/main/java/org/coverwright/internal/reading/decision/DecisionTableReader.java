package org.coverwright.internal.reading.decision;

import java.util.Locale;
import org.coverwright.DecisionTable;
import org.coverwright.HitPolicy;
import org.coverwright.internal.decision.Table;
import org.coverwright.internal.decision.Tables;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Source;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.format.dmn.DmnTables;
import org.coverwright.internal.format.table.BarSheets;
import org.coverwright.internal.format.table.CsvSheets;
import org.coverwright.internal.format.table.Draft;
import org.coverwright.internal.format.table.Layouts;
import org.coverwright.internal.format.table.Sheet;
import org.coverwright.internal.format.table.Vocabulary;
import org.coverwright.internal.reading.ModelFiles;
import org.coverwright.internal.reading.TechniqueReader;
import org.coverwright.internal.reading.TestMethod;

/** Reads {@link DecisionTable}. */
public final class DecisionTableReader implements TechniqueReader<DecisionTable> {

    private static final String NAME = "@DecisionTable";

    @Override
    public boolean statesRules() {
        return true;
    }

    @Override
    public Design design(DecisionTable annotation, TestMethod method, Options options) {
        var headings = new Headings(method);
        Draft draft = draft(annotation, method, headings);
        if (draft.rules().size() > Table.MOST_RULES) {
            throw draft.place()
                    .error(
                            "the table has " + Text.count(draft.rules().size(), "rule") + ", and the limit is "
                                    + Text.count(Table.MOST_RULES),
                            "Split it by one of its columns.");
        }
        var binding = new TableBinding(draft, policy(annotation, draft), method, headings);
        var demands = new Tables.Demands(
                annotation.complete(), annotation.edges(), method.rejection().isPresent());
        return Tables.design(binding.table(), demands, options)
                .withNotes(draft.notes())
                .withNotes(binding.notes());
    }

    private static Draft draft(DecisionTable annotation, TestMethod method, Vocabulary vocabulary) {
        String file = annotation.file().toLowerCase(Locale.ROOT);
        String extension = file.substring(file.lastIndexOf('.') + 1);
        if (annotation.value().isBlank() && (extension.equals("dmn") || extension.equals("xml"))) {
            ModelFiles.ModelFile xml = ModelFiles.find(annotation.file(), method);
            return DmnTables.read(xml.open(), xml.place(), annotation.decision());
        }
        if (!annotation.decision().isBlank()) {
            throw new Place(NAME)
                    .error("'decision' chooses among the tables of a DMN file, and there is none", "Remove it.");
        }
        Source source = method.source(NAME, annotation.value(), annotation.file());
        if (annotation.file().isBlank()
                && !source.text().contains("|")
                && source.text().strip().lines().limit(1).anyMatch(line -> line.matches("[\\w ]++[,;\\t].*"))) {
            throw source.place()
                    .error(
                            "the table has no | between its cells",
                            "Separate them with |, or read a CSV file with file = \"...\".");
        }
        Sheet sheet = switch (extension) {
            case "" -> BarSheets.plain(source);
            case "md", "markdown" -> BarSheets.markdown(source, vocabulary);
            case "csv", "tsv", "tab" -> CsvSheets.read(source, vocabulary);
            default -> source.text().contains("|") ? BarSheets.plain(source) : CsvSheets.read(source, vocabulary);
        };
        return Layouts.read(sheet, vocabulary);
    }

    private static HitPolicy policy(DecisionTable annotation, Draft draft) {
        HitPolicy stated = draft.policy();
        if (stated != null && annotation.hitPolicy() != HitPolicy.UNIQUE && annotation.hitPolicy() != stated) {
            throw draft.place()
                    .error(
                            "the file's hit policy is " + stated + ", and the annotation's is "
                                    + annotation.hitPolicy(),
                            "Remove hitPolicy from the annotation.");
        }
        return stated == null ? annotation.hitPolicy() : stated;
    }
}
