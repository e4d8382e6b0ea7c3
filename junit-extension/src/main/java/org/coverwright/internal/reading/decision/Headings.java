package org.coverwright.internal.reading.decision;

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
import org.coverwright.internal.decision.Column;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.format.table.Draft;
import org.coverwright.internal.format.table.Vocabulary;
import org.coverwright.internal.logic.Scope;
import org.coverwright.internal.logic.Term;
import org.coverwright.internal.reading.Slot;
import org.coverwright.internal.reading.TestMethod;
import org.jspecify.annotations.Nullable;

/** What the headings of a table mean for a method. */
final class Headings implements Vocabulary {

    private static final Set<String> VERDICTS = Set.of("outcome", "result", "expected", "then");
    private static final Pattern NUMBERING = Pattern.compile("^\\p{Alpha}\\d+[:.]\\h+|\\?$");
    private static final List<Class<?>> COMPUTED_TYPES = List.of(BigInteger.class, BigDecimal.class, Duration.class);

    sealed interface Meaning {
        default boolean isInput() {
            return this instanceof Input || this instanceof Expression;
        }
    }

    record Input(Slot slot) implements Meaning {}

    record Expression(String text, List<Slot> reads) implements Meaning {}

    /** The cells are the values of an {@code @Expected} parameter. */
    record Result(Slot slot) implements Meaning {}

    /** The cells say only whether the rule returns, throws or is impossible. */
    record Verdict() implements Meaning {}

    /**
     * The cells mark the rules for which the text holds.
     *
     * @param slot the parameter whose value the text is; null if it is {@code impossible} or {@code throws ...}
     */
    record Action(@Nullable Slot slot, String text) implements Meaning {}

    private final TestMethod method;
    private final List<Slot> inputs;
    private final Scope scope;
    private final Map<String, Optional<Meaning>> known = new HashMap<>();

    Headings(TestMethod method) {
        this.method = method;
        this.inputs = method.signature().inputs();
        this.scope = new Scope(inputs.stream().map(method::parameter).toList());
    }

    Parameter parameter(Slot input) {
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
        // A cell's Y, N or X is no sign of a parameter y, n or x.
        if (Cells.truth(text).isPresent()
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

    Meaning meaningOf(Draft.Heading heading) {
        for (String name : heading.names()) {
            Optional<Slot> slot = method.signature()
                    .find(name, heading.place())
                    .or(() -> heading.role() == Draft.Role.EITHER ? Optional.empty() : byLetters(name));
            if (slot.isPresent()
                    && heading.role() != (slot.get().isExpected() ? Draft.Role.INPUT : Draft.Role.OUTPUT)) {
                return slot.get().isExpected() ? new Result(slot.get()) : new Input(slot.get());
            }
        }
        if (heading.role() == Draft.Role.EITHER) {
            return meaningOf(heading.text(), heading.place());
        }
        throw heading.place()
                .error(
                        "there is no " + (heading.role() == Draft.Role.OUTPUT ? "@Expected" : "input")
                                + " parameter named " + Text.quote(heading.text()),
                        "Add one. Expressions in FEEL are not evaluated.");
    }

    /** DMN's names may hold signs that Java's cannot, as {@code Approved/Declined} does. */
    private Optional<Slot> byLetters(String name) {
        return method.signature().find(name.replaceAll("[/'\u2019.]", ""), method.place());
    }

    private Meaning meaningOf(String heading, Place place) {
        String text = NUMBERING.matcher(heading).replaceAll("");
        Optional<Slot> named = method.signature().find(text, place);
        if (named.isPresent()) {
            return named.get().isExpected() ? new Result(named.get()) : new Input(named.get());
        }
        if (VERDICTS.contains(Names.fold(text))) {
            return new Verdict();
        }
        if (Outcomes.isVerdict(text)) {
            return new Action(null, text);
        }
        int equals = text.indexOf('=');
        Optional<Slot> assigned = equals < 0
                ? Optional.empty()
                : method.signature().find(text.substring(0, equals), place).filter(Slot::isExpected);
        if (assigned.isPresent()) {
            return new Action(assigned.get(), text.substring(equals + 1).strip());
        }
        List<Slot> owners = method.signature().outcomes().stream()
                .filter(slot -> hasConstant(slot, text))
                .toList();
        return owners.size() == 1 ? new Action(owners.get(0), text) : expression(text, place);
    }

    private static boolean hasConstant(Slot slot, String text) {
        return slot.type().isEnum()
                && Arrays.stream(slot.type().getEnumConstants())
                        .anyMatch(constant ->
                                Names.fold(((Enum<?>) constant).name()).equals(Names.fold(text)));
    }

    private Expression expression(String text, Place place) {
        boolean plain =
                text.codePoints().allMatch(point -> Character.isLetterOrDigit(point) || " _".indexOf(point) >= 0);
        try {
            List<Slot> reads = column(text, scope, place).subject().variables().stream()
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
                "the heading " + Text.quote(text) + " binds to no parameter",
                "Use one of: "
                        + Text.list(method.signature().leaves().stream()
                                .map(Slot::name)
                                .toList()) + ", or add the parameter. Head a column of remarks 'notes'.");
    }

    /** The column of an expression, which is a condition, a number or a duration. */
    static Column column(String text, Scope scope, Place place) {
        ModelException asCondition;
        try {
            return Column.computed(text, scope.condition(text, place).term(), Boolean.class);
        } catch (ModelException e) {
            asCondition = e;
        }
        for (Class<?> type : COMPUTED_TYPES) {
            try {
                Parameter like = Column.computed(text, Term.Constant.TRUE, type).like();
                return Column.computed(text, scope.valueFor(like, text, place), type);
            } catch (ModelException e) {
                asCondition.addSuppressed(e);
            }
        }
        throw asCondition;
    }
}
