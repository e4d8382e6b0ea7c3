package org.coverwright.internal.technique.suite;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.ModelException;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PickedFrom;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.CaseText;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.random.IncludedCaseReader;
import org.coverwright.internal.technique.random.IncludedCaseText;
import org.coverwright.internal.technique.random.NestedModel;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/** Writes the values of one input as cells of a lock, and reads any value of its domain back. */
final class LockColumn {
    private static final ModelLocation ANY_CELL = new ModelLocation("a cell");

    private final NestedModel nested;
    private final int index;
    private final ModelParameter parameter;
    private final Set<String> representatives;
    private final Set<String> labels;
    private final Map<String, Value> byCell = new LinkedHashMap<>();
    private final Map<String, Value> byText = new HashMap<>();
    /** The values that are declared with accents apart from their letters, by the text that a cell gives for them. */
    private final Map<String, Value> byComposedText = new HashMap<>();

    private final Map<Value, String> cells = new HashMap<>();

    /** Says that a cell holds no value of its input, so that its row no longer holds. */
    static final class NoSuchValue extends Exception {
        NoSuchValue(String reason) {
            super(reason, null, false, false);
        }
    }

    /** @param chosen the values that the technique gives the input, some of which only it can make */
    LockColumn(NestedModel nested, int index, Collection<Value> chosen) {
        this.nested = nested;
        this.index = index;
        this.parameter = PickedFrom.declared(nested.model().parameters().get(index));
        this.representatives =
                parameter.domain().representatives().stream().map(Value::key).collect(Collectors.toSet());
        List<Value> offered = ListEdits.joined(
                chosen,
                parameter.domain() instanceof Domain.Listed listed
                        ? listed.values()
                        : parameter.domain().representatives());
        this.labels = offered.stream().map(Value::label).collect(Collectors.toSet());
        offered.forEach(this::know);
    }

    private void know(Value value) {
        byCell.putIfAbsent(unmarkedCell(value), value);
        if (!unmarkedCell(value).equals(LockCells.NULL)) {
            String text = LockCells.content(unmarkedCell(value));
            byText.putIfAbsent(text, value);
            if (!LockCells.composed(text).equals(text)) {
                byComposedText.putIfAbsent(LockCells.composed(text), value);
            }
        }
    }

    /** Whether the technique or the domain offers this value, so that an invalid one needs no mark. */
    boolean offers(Value value) {
        Value known = byCell.get(unmarkedCell(value));
        return known != null && known.key().equals(value.key());
    }

    /** An invalid value is marked unless the declaration itself names it or lies next to it. */
    String write(Value value) {
        if (value.isAbsent() || value.isRestated()) {
            return "";
        }
        return (value.valid() || representatives.contains(value.key()) ? "" : LockCells.INVALID) + unmarkedCell(value);
    }

    /** Refuses a value whose cell would be read as another, such as one of two objects that show the same text. */
    void requireReadable(Value value) {
        try {
            if (write(value).isEmpty()
                    || read(unmarkedCell(value), false, ANY_CELL).key().equals(value.key())) {
                return;
            }
        } catch (NoSuchValue e) {
            FaultLog.debug("read a cell back", e);
        }
        throw parameter
                .place()
                .error(
                        "its value " + DisplayText.quote(value.label()) + " cannot be told from others in a lock",
                        "Give each value a name or a toString of its own, or remove @LockedCases.");
    }

    private String unmarkedCell(Value value) {
        return cells.computeIfAbsent(value, this::cellOf);
    }

    private String cellOf(Value value) {
        Object sample = value.sample();
        if (sample != null && parameter.domain() instanceof RangedDomain && !ValueLabels.isPlain(sample)) {
            if (!isContainer()) {
                return LockCells.of(
                        ValueLabels.constant(String.valueOf(parameter.type().datum(sample))));
            } else if (value.key().startsWith("elements:")) {
                return LockCells.escaped(IncludedCaseText.write(nested, index, value));
            }
        }
        String cell = LockCells.of(value);
        if (sample instanceof Number
                && LockCells.isLiteral(cell)
                && value.label().matches("-?\\d++\\.\\d*0")) {
            // A spreadsheet drops the zeros that end 1.50, which does no harm if 1.5 means the same value.
            String saved = new BigDecimal(value.label()).stripTrailingZeros().toPlainString();
            if (LockCells.isSteady(saved) && !labels.contains(saved) && means(saved, value)) {
                return value.label();
            }
        }
        return cell;
    }

    private boolean means(String text, Value value) {
        try {
            return ofDomain(text, false, ANY_CELL)
                    .filter(read -> read.key().equals(value.key()))
                    .isPresent();
        } catch (ModelException e) {
            return false;
        }
    }

    private boolean isContainer() {
        return SizedDomains.isContainer(parameter.type().javaType());
    }

    /**
     * @param cell without a mark
     * @throws ModelException if a spreadsheet has left the cell ambiguous
     */
    Value read(String cell, boolean decimalCommas, ModelLocation place) throws NoSuchValue {
        Value known = byCell.get(cell);
        if (known != null) {
            return known;
        }
        String text = SpreadsheetForms.restored(cell, parameter.type(), decimalCommas, place);
        boolean notation = !LockCells.isLiteral(cell)
                && (cell.equals(LockCells.NULL) || CaseText.SIZED.matcher(cell).matches());
        try {
            return Optional.ofNullable(
                            cell.equals(LockCells.NULL) || isSizeAsText(cell, text) ? null : byText.get(text))
                    .or(() -> ofDomain(text, notation, place))
                    .or(() -> SpreadsheetForms.truthOf(cell).map(byCell::get))
                    .or(() -> Optional.ofNullable(byComposedText.get(text)))
                    .orElseThrow(() -> new NoSuchValue(
                            DisplayText.quote(text) + " is not a value of '" + parameter.name() + "'" + origin(cell)));
        } catch (ModelException e) {
            throw new NoSuchValue("in '" + parameter.name() + "', " + e.problem());
        }
    }

    private static boolean isSizeAsText(String cell, String text) {
        return LockCells.isLiteral(cell) && CaseText.SIZED.matcher(text).matches();
    }

    private String origin(String cell) {
        return byCell.keySet().stream()
                .filter(other -> SpreadsheetForms.mayComeFrom(cell, LockCells.content(other)))
                .findFirst()
                .map(other -> " (if a spreadsheet has changed it, type " + other + " again, with the quotes)")
                .orElse("");
    }

    private Optional<Value> ofDomain(String text, boolean notation, ModelLocation place) {
        if (!(parameter.domain() instanceof Domain.Listed listed)) {
            return Optional.of(
                    isContainer()
                            ? IncludedCaseReader.value(nested, index, text, place)
                            : CaseText.value(
                                    parameter, new TextCursor(notation ? text : DisplayText.literal(text), place)));
        }
        if (notation || parameter.type().parser() == null) {
            return Optional.empty();
        }
        Object instance = parameter.type().parse(text, place);
        return listed.find(instance, parameter.type())
                .or(() -> instance instanceof String ? listed.unlisted(text) : Optional.empty())
                .or(() -> listed.others()
                        .admits(instance)
                        .filter(valid -> listed.isSampled())
                        .map(parameter.type().literal(text, place)::withValidity));
    }
}
