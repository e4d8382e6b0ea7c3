package org.coverwright.internal.parameter.method;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.model.domain.LiteralHints;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.util.DisplayText;

/** Warns of declarations that are legal but probably mistakes, and that would test less than they seem to. */
public final class DeclarationWarnings {
    private static final Pattern TWO_NUMBERS =
            Pattern.compile("\\h*+-?\\d++(?:\\.\\d++)?,\\h*+-?\\d++(?:\\.\\d++)?\\h*+");

    private static final Pattern ZERO_TO_ONE = Pattern.compile("[\\[(\\]]?0\\h*+\\.\\.\\h*+1[\\])\\[]?");

    private DeclarationWarnings() {}

    public static List<String> about(TestMethod method, Design design) {
        var warnings = new ArrayList<String>();
        for (ValueSlot slot : method.signature().inputs()) {
            if (!ValueDeclarations.isDeclared(slot.element())) {
                continue;
            }
            slot.find(Values.class)
                    .filter(values -> values.value().length == 1 && values.invalid().length == 0)
                    .map(values -> values.value()[0])
                    .filter(entry -> entry.contains(", "))
                    .ifPresent(entry -> warnings.add("'" + slot.name() + "' has the one value "
                            + DisplayText.literal(entry) + ". " + LiteralHints.separateEntries(entry)));
            slot.find(Range.class)
                    .map(Range::value)
                    .filter(TWO_NUMBERS.asMatchPredicate())
                    .ifPresent(text ->
                            warnings.add("The range of '" + slot.name() + "' holds two values and none between them."
                                    + " Write " + text.replaceFirst(",\\h*+", "..") + ", or list the two in @Values."));
            slot.find(Range.class)
                    .filter(range ->
                            slot.type() == BigDecimal.class && range.step().isBlank())
                    .filter(range -> ZERO_TO_ONE.matcher(range.value().strip()).matches())
                    .ifPresent(range -> warnings.add(
                            "The range of '" + slot.name() + "' holds no fraction. " + LiteralHints.MORE_DECIMALS));
        }
        if (method.rejection().isPresent() && design.cases().stream().allMatch(Case::valid)) {
            warnings.add(
                    "No case is invalid, so @InvalidThrows checks nothing. Let the model have invalid cases, or remove it.");
        }
        return warnings;
    }
}
