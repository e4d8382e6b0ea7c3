package org.coverwright.internal.technique.decision.reader;

import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;

/** Tells a footnote from the only cell of a rule, where a sheet has a lone cell below its table. */
final class LoneCells {
    private static final Pattern KEYWORD = Pattern.compile(
            "(?i)ok|impossible|null|throws\\h++\\S++|(?:otherwise|else|default)\\b\\h*+\\S*+\\h*+\\S*+");

    /** A text that starts with a footnote's star or a label, ends as a sentence does, or has four words in a row. */
    private static final Pattern SENTENCE =
            Pattern.compile("^\\*++\\h*+\\p{L}|\\p{L}:(?:\\h|$)|\\p{L}[.!?]$|(?:\\b(?!or\\b)\\p{L}++\\h++){3}\\p{L}");

    private static final Pattern SEVERAL_WORDS = Pattern.compile("\\p{L}\\h++\\p{L}");

    private LoneCells() {}

    /** @param like has the values of the cell's column */
    static boolean couldBelongToRule(String text, ModelParameter like, ExpressionScope inputs) {
        if (KEYWORD.matcher(text).matches() || CellReader.truth(text).isPresent()) {
            return true;
        }
        boolean listsAll = like.domain() instanceof Domain.Listed listed && !listed.isSampled();
        if (!listsAll && SENTENCE.matcher(text).find()) {
            return false;
        }
        var cell = new DraftCell(text, like.place());
        try {
            new CellReader(TableDraft.CellStyle.SHEET).set(cell, like);
            return true;
        } catch (ModelException noSetOfValues) {
            return !SEVERAL_WORDS.matcher(text).find()
                    && !SENTENCE.matcher(text).find()
                    && CellNotation.TextCells.namesInput(cell, inputs);
        }
    }
}
