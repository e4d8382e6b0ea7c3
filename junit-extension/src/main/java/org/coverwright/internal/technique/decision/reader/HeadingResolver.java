package org.coverwright.internal.technique.decision.reader;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.Length;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionNode;
import org.coverwright.internal.model.expression.ExpressionNode.ChoiceNode;
import org.coverwright.internal.model.expression.ExpressionParser;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.ParsedExpression;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.NamedInputs;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.decision.format.HeadingVocabulary;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.technique.decision.table.ConditionColumn;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Works out what each heading of a table means for a test method: an input, an expression or an outcome. */
final class HeadingResolver implements HeadingVocabulary {

    private static final Set<String> VERDICTS = Set.of("outcome", "result", "expected", "then");
    private static final Pattern NUMBERING = Pattern.compile("^\\p{Alpha}\\d+[:.]\\h+|\\?$");
    private static final Pattern WITH_UNIT =
            Pattern.compile("(?s)(.+?)\\s*+(?:\\(([^()]++)\\)|\\[([^\\[\\]]++)]|(?:in\\h)?[%\\p{Sc}])");

    sealed interface HeadingMeaning {
        default boolean isInput() {
            return this instanceof InputHeading || this instanceof ExpressionHeading;
        }
    }

    record InputHeading(ValueSlot slot) implements HeadingMeaning {}

    record ExpressionHeading(String text, ExpressionNode node) implements HeadingMeaning {}

    /** A heading whose cells are the values of an {@code @Expected} parameter. */
    record ResultHeading(ValueSlot slot) implements HeadingMeaning {}

    /** A heading whose cells say only whether the rule returns, throws or is impossible. */
    record VerdictHeading() implements HeadingMeaning {}

    /**
     * A heading that is itself an outcome, and whose cells mark the rules that have that outcome.
     *
     * @param slot the parameter whose value the text is; null if it is {@code impossible} or {@code throws ...}
     */
    record ActionHeading(@Nullable ValueSlot slot, String text) implements HeadingMeaning {}

    private final TestMethod method;
    private final NamedInputs nameable;
    private final OutcomeParts outcomes;
    private final List<ValueSlot> inputs;
    private final ExpressionScope scope;
    private final Map<String, Optional<HeadingMeaning>> known = new HashMap<>();

    HeadingResolver(TestMethod method) {
        this.method = method;
        this.nameable = new NamedInputs(method);
        this.outcomes = new OutcomeParts(method);
        this.inputs = nameable.candidates().stream().map(nameable::slotOf).toList();
        this.scope = new ExpressionScope(nameable.candidates());
    }

    OutcomeParts outcomes() {
        return outcomes;
    }

    NamedInputs inputs() {
        return nameable;
    }

    @Override
    public boolean isInput(String text) {
        return known(text).filter(HeadingMeaning::isInput).isPresent();
    }

    @Override
    public boolean isOutcome(String text) {
        return known(text).filter(meaning -> !meaning.isInput()).isPresent();
    }

    @Override
    public boolean isText(String heading) {
        HeadingMeaning meaning = known(heading).orElse(null);
        ValueSlot slot = meaning instanceof InputHeading input
                ? input.slot()
                : meaning instanceof ResultHeading result ? result.slot() : null;
        return slot != null
                && slot.type() == String.class
                && slot.find(Length.class).isEmpty();
    }

    @Override
    public boolean couldBeCell(String heading, String text) {
        return known(heading)
                .filter(meaning -> LoneCells.couldBelongToRule(text, valuesUnder(meaning), scope))
                .isPresent();
    }

    private ModelParameter valuesUnder(HeadingMeaning meaning) {
        if (meaning instanceof InputHeading input) {
            int index = inputs.indexOf(input.slot());
            return ConditionColumn.of(index, scope.parameters().get(index)).parameter();
        }
        ValueType type = ValueTypes.of(
                meaning instanceof ResultHeading result ? result.slot().type() : BigDecimal.class);
        return new ModelParameter(type.name(), type, Domain.of(type));
    }

    @Override
    public boolean hasInputBeyond(List<String> headings) {
        return !headings.stream()
                .flatMap(heading -> known(heading).stream())
                .toList()
                .containsAll(inputs.stream().map(InputHeading::new).toList());
    }

    private Optional<HeadingMeaning> known(String text) {
        // Most cells are numbers, and reading each as an expression only to fail is slow.
        if (text.codePoints().noneMatch(Character::isLetter)) {
            return Optional.empty();
        }
        // A cell that says Y, N or X must not be taken for the heading of a parameter named y, n or x.
        if (CellReader.truth(text).isPresent()
                && inputs.stream().noneMatch(slot -> slot.name().equals(text))) {
            return Optional.empty();
        }
        return known.computeIfAbsent(text, key -> {
            try {
                return Optional.of(meaningOf(key, method.place()));
            } catch (ModelException e) {
                return Optional.empty();
            }
        });
    }

    HeadingMeaning meaningOf(TableDraft.DraftHeading heading) {
        return parameter(heading.text(), heading.place()).orElseGet(() -> meaningOf(heading.text(), heading.place()));
    }

    private Optional<HeadingMeaning> parameter(String name, ModelLocation place) {
        return nameable.find(name, place)
                .<HeadingMeaning>map(slot -> slot.isExpected() ? new ResultHeading(slot) : new InputHeading(slot))
                .or(() -> outcomes.find(name, place).map(ResultHeading::new));
    }

    private HeadingMeaning meaningOf(String heading, ModelLocation place) {
        String text = NUMBERING.matcher(heading).replaceAll("");
        Optional<HeadingMeaning> named = parameter(text, place).or(() -> withoutUnit(text, place));
        if (named.isPresent()) {
            return named.get();
        }
        if (VERDICTS.contains(NameMatcher.fold(text))) {
            return new VerdictHeading();
        }
        if (OutcomeCells.isVerdict(text)) {
            return new ActionHeading(null, text);
        }
        int equals = text.indexOf('=');
        Optional<ValueSlot> assigned = equals < 0 ? Optional.empty() : outcomes.find(text.substring(0, equals), place);
        if (assigned.isPresent()) {
            return new ActionHeading(assigned.get(), text.substring(equals + 1).strip());
        }
        List<ValueSlot> owners =
                outcomes.all().stream().filter(slot -> hasConstant(slot, text)).toList();
        return owners.size() == 1 ? new ActionHeading(owners.get(0), text) : expression(text, place);
    }

    /** The parameter of a heading such as {@code Total (EUR)}. Brackets that hold an input are a call, not a unit. */
    private Optional<HeadingMeaning> withoutUnit(String heading, ModelLocation place) {
        Matcher parts = WITH_UNIT.matcher(heading);
        if (!parts.matches()) {
            return Optional.empty();
        }
        boolean call = parts.group(2) != null
                && heading.startsWith(parts.group(1) + "(")
                && nameable.find(parts.group(2), place).isPresent();
        return call ? Optional.empty() : parameter(parts.group(1), place);
    }

    private static boolean hasConstant(ValueSlot slot, String text) {
        return slot.type().isEnum()
                && Arrays.stream(slot.type().getEnumConstants())
                        .anyMatch(constant ->
                                NameMatcher.fold(((Enum<?>) constant).name()).equals(NameMatcher.fold(text)));
    }

    private ExpressionHeading expression(String text, ModelLocation place) {
        boolean plain =
                text.codePoints().allMatch(point -> Character.isLetterOrDigit(point) || " _".indexOf(point) >= 0)
                        || !CellNotation.TextCells.namesInput(new DraftCell(text, place), scope);
        try {
            var parsed = new ParsedExpression(text, place, ExpressionParser.read(text, place));
            if (parsed.node() instanceof ChoiceNode
                    || !ConditionCells.computed(parsed, scope)
                            .subject()
                            .variables()
                            .isEmpty()) {
                return new ExpressionHeading(text, parsed.node());
            }
        } catch (ModelException e) {
            if (!plain) {
                throw e;
            }
        }
        throw place.error(
                "the heading " + DisplayText.quote(text) + " binds to no parameter",
                "Use one of: "
                        + DisplayText.list(Stream.concat(method.signature().inputs().stream(), outcomes.all().stream())
                                .map(ValueSlot::name)
                                .toList())
                        + ", or add the parameter. If the column holds only remarks, add remarks = "
                        + DisplayText.literal(text) + " to the annotation.");
    }
}
