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
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.decision.format.HeadingVocabulary;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.table.ConditionColumn;
import org.jspecify.annotations.Nullable;

/** Works out what each heading of a table means for a test method: an input, an expression or an outcome. */
final class HeadingResolver implements HeadingVocabulary {

    private static final Set<String> VERDICTS = Set.of("outcome", "result", "expected", "then");
    private static final Pattern NUMBERING = Pattern.compile("^\\p{Alpha}\\d+[:.]\\h+|\\?$");
    private static final List<Class<?>> COMPUTED_TYPES = List.of(BigInteger.class, BigDecimal.class, Duration.class);

    sealed interface Meaning {
        default boolean isInput() {
            return this instanceof Input || this instanceof Expression;
        }
    }

    record Input(ValueSlot slot) implements Meaning {}

    record Expression(String text, List<ValueSlot> reads) implements Meaning {}

    /** A heading whose cells are the values of an {@code @Expected} parameter. */
    record Result(ValueSlot slot) implements Meaning {}

    /** A heading whose cells say only whether the rule returns, throws or is impossible. */
    record Verdict() implements Meaning {}

    /**
     * A heading that is itself an outcome, and whose cells mark the rules that have that outcome.
     *
     * @param slot the parameter whose value the text is; null if it is {@code impossible} or {@code throws ...}
     */
    record Action(@Nullable ValueSlot slot, String text) implements Meaning {}

    private final TestMethod method;
    private final List<ValueSlot> inputs;
    private final ExpressionScope scope;
    private final Map<String, Optional<Meaning>> known = new HashMap<>();

    HeadingResolver(TestMethod method) {
        this.method = method;
        this.inputs = method.signature().inputs();
        this.scope = new ExpressionScope(inputs.stream().map(method::parameter).toList());
    }

    ModelParameter parameter(ValueSlot input) {
        return scope.parameters().get(inputs.indexOf(input));
    }

    @Override
    public boolean isInput(String text) {
        return known(text).filter(Meaning::isInput).isPresent();
    }

    @Override
    public boolean isOutcome(String text) {
        return known(text).filter(meaning -> !meaning.isInput()).isPresent();
    }

    private Optional<Meaning> known(String text) {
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

    Meaning meaningOf(TableDraft.Heading heading) {
        for (String name : heading.names()) {
            Optional<ValueSlot> slot = method.signature()
                    .find(name, heading.place())
                    .or(() -> heading.role() == TableDraft.Role.EITHER ? Optional.empty() : byLetters(name));
            if (slot.isPresent()
                    && heading.role() != (slot.get().isExpected() ? TableDraft.Role.INPUT : TableDraft.Role.OUTPUT)) {
                return slot.get().isExpected() ? new Result(slot.get()) : new Input(slot.get());
            }
        }
        if (heading.role() == TableDraft.Role.EITHER) {
            return meaningOf(heading.text(), heading.place());
        }
        throw heading.place()
                .error(
                        "there is no " + (heading.role() == TableDraft.Role.OUTPUT ? "@Expected" : "input")
                                + " parameter named " + DisplayText.quote(heading.text()),
                        "Add one. Expressions in FEEL are not evaluated.");
    }

    /** Finds a parameter by a DMN name without the signs that Java names lack, as in {@code Approved/Declined}. */
    private Optional<ValueSlot> byLetters(String name) {
        return method.signature().find(name.replaceAll("[/'\u2019.]", ""), method.place());
    }

    private Meaning meaningOf(String heading, ModelLocation place) {
        String text = NUMBERING.matcher(heading).replaceAll("");
        Optional<ValueSlot> named = method.signature().find(text, place);
        if (named.isPresent()) {
            return named.get().isExpected() ? new Result(named.get()) : new Input(named.get());
        }
        if (VERDICTS.contains(NameMatcher.fold(text))) {
            return new Verdict();
        }
        if (OutcomeCells.isVerdict(text)) {
            return new Action(null, text);
        }
        int equals = text.indexOf('=');
        Optional<ValueSlot> assigned = equals < 0
                ? Optional.empty()
                : method.signature().find(text.substring(0, equals), place).filter(ValueSlot::isExpected);
        if (assigned.isPresent()) {
            return new Action(assigned.get(), text.substring(equals + 1).strip());
        }
        List<ValueSlot> owners = method.signature().outcomes().stream()
                .filter(slot -> hasConstant(slot, text))
                .toList();
        return owners.size() == 1 ? new Action(owners.get(0), text) : expression(text, place);
    }

    private static boolean hasConstant(ValueSlot slot, String text) {
        return slot.type().isEnum()
                && Arrays.stream(slot.type().getEnumConstants())
                        .anyMatch(constant ->
                                NameMatcher.fold(((Enum<?>) constant).name()).equals(NameMatcher.fold(text)));
    }

    private Expression expression(String text, ModelLocation place) {
        boolean plain =
                text.codePoints().allMatch(point -> Character.isLetterOrDigit(point) || " _".indexOf(point) >= 0);
        try {
            List<ValueSlot> reads = column(text, scope, place).subject().variables().stream()
                    .mapToObj(inputs::get)
                    .toList();
            if (!reads.isEmpty()) {
                return new Expression(text, reads);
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
                        ConditionColumn.computed(text, Term.Constant.TRUE, type).like();
                return ConditionColumn.computed(text, scope.valueFor(like, text, place), type);
            } catch (ModelException e) {
                asCondition.addSuppressed(e);
            }
        }
        throw asCondition;
    }
}
