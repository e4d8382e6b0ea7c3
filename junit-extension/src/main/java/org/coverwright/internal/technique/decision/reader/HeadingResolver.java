package org.coverwright.internal.technique.decision.reader;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.NamedInputs;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.decision.format.HeadingVocabulary;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.format.TableDraft.HeadingRole;
import org.coverwright.internal.technique.decision.table.ConditionColumn;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Works out what each heading of a table means for a test method: an input, an expression or an outcome. */
final class HeadingResolver implements HeadingVocabulary {

    private static final Set<String> VERDICTS = Set.of("outcome", "result", "expected", "then");
    private static final Pattern NUMBERING = Pattern.compile("^\\p{Alpha}\\d+[:.]\\h+|\\?$");
    private static final List<Class<?>> COMPUTED_TYPES = List.of(BigInteger.class, BigDecimal.class, Duration.class);

    sealed interface HeadingMeaning {
        default boolean isInput() {
            return this instanceof InputHeading || this instanceof ExpressionHeading;
        }
    }

    record InputHeading(ValueSlot slot) implements HeadingMeaning {}

    record ExpressionHeading(String text, List<ValueSlot> reads) implements HeadingMeaning {}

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
    private final List<ValueSlot> inputs;
    private final ExpressionScope scope;
    private final Map<String, Optional<HeadingMeaning>> known = new HashMap<>();

    HeadingResolver(TestMethod method) {
        this.method = method;
        this.nameable = new NamedInputs(method);
        this.inputs = nameable.candidates().stream().map(nameable::slotOf).toList();
        this.scope = new ExpressionScope(nameable.candidates());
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
        for (String name : heading.names()) {
            Optional<ValueSlot> slot = nameable.find(name, heading.place())
                    .or(() -> heading.role() == HeadingRole.EITHER ? Optional.empty() : byLetters(name));
            if (slot.isPresent()
                    && heading.role() != (slot.get().isExpected() ? HeadingRole.INPUT : HeadingRole.OUTPUT)) {
                return slot.get().isExpected() ? new ResultHeading(slot.get()) : new InputHeading(slot.get());
            }
        }
        if (heading.role() == HeadingRole.EITHER) {
            return meaningOf(heading.text(), heading.place());
        }
        throw heading.place()
                .error(
                        "there is no " + (heading.role() == HeadingRole.OUTPUT ? "@Expected" : "input")
                                + " parameter named " + DisplayText.quote(heading.text()),
                        "Add one. Expressions in FEEL are not evaluated.");
    }

    /** Finds a parameter by a DMN name without the signs that Java names lack, as in {@code Approved/Declined}. */
    private Optional<ValueSlot> byLetters(String name) {
        return method.signature().find(name.replaceAll("[/'\u2019.]", ""), method.place());
    }

    private HeadingMeaning meaningOf(String heading, ModelLocation place) {
        String text = NUMBERING.matcher(heading).replaceAll("");
        Optional<ValueSlot> named = nameable.find(text, place);
        if (named.isPresent()) {
            return named.get().isExpected() ? new ResultHeading(named.get()) : new InputHeading(named.get());
        }
        if (VERDICTS.contains(NameMatcher.fold(text))) {
            return new VerdictHeading();
        }
        if (OutcomeCells.isVerdict(text)) {
            return new ActionHeading(null, text);
        }
        int equals = text.indexOf('=');
        Optional<ValueSlot> assigned = equals < 0
                ? Optional.empty()
                : method.signature().find(text.substring(0, equals), place).filter(ValueSlot::isExpected);
        if (assigned.isPresent()) {
            return new ActionHeading(assigned.get(), text.substring(equals + 1).strip());
        }
        List<ValueSlot> owners = method.signature().outcomes().stream()
                .filter(slot -> hasConstant(slot, text))
                .toList();
        return owners.size() == 1 ? new ActionHeading(owners.get(0), text) : expression(text, place);
    }

    private static boolean hasConstant(ValueSlot slot, String text) {
        return slot.type().isEnum()
                && Arrays.stream(slot.type().getEnumConstants())
                        .anyMatch(constant ->
                                NameMatcher.fold(((Enum<?>) constant).name()).equals(NameMatcher.fold(text)));
    }

    private ExpressionHeading expression(String text, ModelLocation place) {
        boolean plain =
                text.codePoints().allMatch(point -> Character.isLetterOrDigit(point) || " _".indexOf(point) >= 0);
        try {
            List<ValueSlot> reads = column(text, scope, place).subject().variables().stream()
                    .mapToObj(inputs::get)
                    .toList();
            if (!reads.isEmpty()) {
                return new ExpressionHeading(text, reads);
            }
        } catch (ModelException e) {
            if (!plain) {
                throw e;
            }
        }
        throw place.error(
                "the heading " + DisplayText.quote(text) + " binds to no parameter",
                "Use one of: "
                        + DisplayText.list(method.signature().leaves().stream()
                                .map(ValueSlot::name)
                                .toList()) + ", or add the parameter. Head a column of remarks 'notes'.");
    }

    /** The column of an expression, which is a condition, a number or a duration. */
    static ConditionColumn column(String text, ExpressionScope scope, ModelLocation place) {
        ModelException asCondition;
        try {
            return ConditionColumn.computed(text, scope.condition(text, place).term(), Boolean.class);
        } catch (ModelException e) {
            asCondition = e;
        }
        for (Class<?> type : COMPUTED_TYPES) {
            try {
                ModelParameter like =
                        ConditionColumn.computed(text, Term.Constant.TRUE, type).parameter();
                return ConditionColumn.computed(text, scope.valueFor(like, text, place), type);
            } catch (ModelException e) {
                asCondition.addSuppressed(e);
            }
        }
        throw asCondition;
    }
}
