package org.coverwright.internal.technique.decision.reader;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.DecisionTable;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.parameter.ModelFiles;
import org.coverwright.internal.parameter.method.PartDemands;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.method.UnnamedParts;
import org.coverwright.internal.technique.decision.format.BarGridReader;
import org.coverwright.internal.technique.decision.format.CellGrid;
import org.coverwright.internal.technique.decision.format.CsvGridReader;
import org.coverwright.internal.technique.decision.format.DmnTables;
import org.coverwright.internal.technique.decision.format.HeadingVocabulary;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.format.TableLayouts;
import org.coverwright.internal.technique.decision.format.WorkbookReader;
import org.coverwright.internal.technique.decision.table.RuleTable;
import org.coverwright.internal.technique.decision.table.TableDesigner;
import org.coverwright.internal.util.DisplayText;

/** Reads {@link DecisionTable}. */
public final class DecisionTableReader implements TechniqueReader<DecisionTable> {

    private static final String NAME = "@DecisionTable";
    private static final Pattern WORKBOOK = Pattern.compile("(?is)(.*?\\.(xls[xmb]?|ods|numbers))(?:#(.*))?");

    @Override
    public boolean statesRules() {
        return true;
    }

    @Override
    public Design design(DecisionTable annotation, TestMethod method, DesignOptions options) {
        var headings = new HeadingResolver(method);
        TableDraft draft = draft(annotation, method, headings);
        if (draft.rules().size() > RuleTable.MOST_RULES) {
            throw draft.place()
                    .error(
                            "the table has " + DisplayText.count(draft.rules().size(), "rule") + ", and the limit is "
                                    + DisplayText.count(RuleTable.MOST_RULES),
                            "Split it by one of its columns.");
        }
        var binding = new TableBinding(draft, policy(annotation, draft), method, headings);
        var demands = new TableDesigner.TableOptions(
                annotation.complete(), annotation.edges(), method.rejection().isPresent());
        RuleTable table = binding.table();
        return UnnamedParts.addedTo(
                        headings.outcomes().assembledIn(TableDesigner.design(table, demands, options)),
                        method,
                        table.inputs().parameters(),
                        PartDemands.ofRules(method))
                .withNotes(draft.notes())
                .withNotes(binding.notes());
    }

    private static TableDraft draft(DecisionTable annotation, TestMethod method, HeadingVocabulary vocabulary) {
        String file = annotation.file().toLowerCase(Locale.ROOT);
        String extension = file.substring(file.lastIndexOf('.') + 1);
        if (annotation.value().isBlank() && (extension.equals("dmn") || extension.equals("xml"))) {
            ModelFiles.ModelFile xml = ModelFiles.find(annotation.file(), method);
            return DmnTables.read(xml.open(), xml.place(), annotation.decision());
        }
        if (!annotation.decision().isBlank()) {
            throw new ModelLocation(NAME)
                    .error("'decision' chooses among the tables of a DMN file, and there is none", "Remove it.");
        }
        Matcher workbook = WORKBOOK.matcher(annotation.file());
        CellGrid grid = annotation.value().isBlank() && workbook.matches()
                ? sheet(workbook, method, vocabulary)
                : text(annotation, extension, method, vocabulary);
        return TableLayouts.read(grid, vocabulary, List.of(annotation.remarks()));
    }

    private static CellGrid sheet(Matcher name, TestMethod method, HeadingVocabulary vocabulary) {
        ModelFiles.ModelFile file = ModelFiles.find(name.group(1), method);
        if (!name.group(2).matches("(?i)xls[xm]")) {
            throw file.place()
                    .error(
                            "this is a workbook in the " + name.group(2).toLowerCase(Locale.ROOT)
                                    + " format, which Coverwright does not read",
                            "Save it as an Excel workbook (.xlsx).");
        }
        return WorkbookReader.read(
                file.open(),
                file.place(),
                Objects.requireNonNullElse(name.group(3), "").strip(),
                vocabulary);
    }

    private static CellGrid text(
            DecisionTable annotation, String extension, TestMethod method, HeadingVocabulary vocabulary) {
        ModelSource source = method.source(NAME, annotation.value(), annotation.file());
        if (annotation.file().isBlank()
                && !source.text().contains("|")
                && source.text().strip().lines().limit(1).anyMatch(line -> line.matches("[\\w ]++[,;\\t].*"))) {
            throw source.place()
                    .error(
                            "the table has no | between its cells",
                            "Separate them with |, or read a CSV file with file = \"...\".");
        }
        return switch (extension) {
            case "" -> BarGridReader.plain(source);
            case "md", "markdown" -> BarGridReader.markdown(source, vocabulary);
            case "csv", "tsv", "tab" -> CsvGridReader.read(source, vocabulary);
            default ->
                source.text().contains("|") ? BarGridReader.plain(source) : CsvGridReader.read(source, vocabulary);
        };
    }

    private static HitPolicy policy(DecisionTable annotation, TableDraft draft) {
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
