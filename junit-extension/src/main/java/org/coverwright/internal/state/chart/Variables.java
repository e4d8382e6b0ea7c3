package org.coverwright.internal.state.chart;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.domain.Cursor;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.NumberTypes;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.Rational;
import org.coverwright.internal.domain.Scale;
import org.coverwright.internal.domain.ValueType;
import org.coverwright.internal.domain.ValueTypes;
import org.coverwright.internal.logic.Evaluation;
import org.coverwright.internal.logic.Scope;
import org.coverwright.internal.logic.Term;
import org.coverwright.internal.state.Clauses;
import org.coverwright.internal.state.Effect;
import org.coverwright.internal.state.Memory;
import org.jspecify.annotations.Nullable;

/** A chart's declared variables, and the guards and assignments over them. Their values are held in a list. */
final class Variables implements Memory {
    private static final String NAME = "([\\p{L}_$][\\p{L}\\p{N}_$.]*+)";
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)" + NAME + "\\s*+(?:([-+*/%])|:)?=(?![=>])(.*)");
    private static final Pattern COUNT = Pattern.compile(NAME + "\\s*+(\\+\\+|--)|(\\+\\+|--)\\s*+" + NAME);
    private static final int MOST_DIGITS = 40;

    private final Scope scope;
    private final List<Object> initial = new ArrayList<>();
    private final BitSet decisive = new BitSet();
    private final List<Term> constraints = new ArrayList<>();
    private final List<Update> updates = new ArrayList<>();

    /** {@code name = value}, as written. */
    record Written(String name, String value) {}

    record Update(int variable, Term value, Place place) {}

    Variables(List<String> declarations, Place place) {
        var parameters = new LinkedHashMap<String, Parameter>();
        for (String text : Clauses.split(String.join("\n", declarations), ",;\n")) {
            Matcher parts = ASSIGNMENT.matcher(text);
            if (!parts.matches() || parts.group(2) != null || parts.group(3).isBlank()) {
                throw place.error(
                        Text.quote(text) + " declares no variable", "Write a name and its first value: tries = 0.");
            }
            Object value = literal(parts.group(3).strip(), place);
            ValueType type = ValueTypes.of(value.getClass());
            if (parameters.put(Names.fold(parts.group(1)), new Parameter(parts.group(1), type, Domain.of(type)))
                    != null) {
                throw place.error(Text.quote(parts.group(1)) + " is declared twice", "Remove one of them.");
            }
            initial.add(value);
        }
        this.scope = new Scope(List.copyOf(parameters.values()));
    }

    private static Object literal(String text, Place place) {
        if (text.matches("[+-]?\\d[\\d_]*+L?")) {
            long number = (Long) ValueTypes.of(Long.class).parse(text.replace("L", ""), place);
            return text.endsWith("L") || number != (int) number ? (Object) number : (Object) (int) number;
        } else if (NumberTypes.isNumber(text)) {
            return NumberTypes.decimal(text);
        } else if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        }
        var cursor = new Cursor(text, place);
        String quoted = cursor.takeQuoted();
        if (quoted == null ? !text.matches(NAME) : !cursor.atEnd()) {
            throw place.error(
                    Text.quote(text) + " is no first value", "Write a number, true, false, a word or quoted text.");
        }
        return quoted == null ? text : quoted;
    }

    /** The assignment that a part of an action is, with {@code +=} and {@code ++} spelt out; or empty for an output. */
    static Optional<Written> assignmentIn(String clause) {
        Matcher plain = ASSIGNMENT.matcher(clause);
        if (plain.matches()) {
            String name = plain.group(1);
            return Optional.of(new Written(
                    name,
                    plain.group(2) == null
                            ? plain.group(3)
                            : name + " " + plain.group(2) + " (" + plain.group(3) + ")"));
        }
        Matcher count = COUNT.matcher(clause);
        if (!count.matches()) {
            return Optional.empty();
        }
        String name = Objects.requireNonNullElse(count.group(1), count.group(4));
        return Optional.of(new Written(name, name + (clause.contains("++") ? " + 1" : " - 1")));
    }

    boolean isEmpty() {
        return initial.isEmpty();
    }

    Object initial() {
        return initial.stream()
                .map(value -> value instanceof BigDecimal number ? plain(number) : value)
                .toList();
    }

    Term guard(String text, Place place) {
        Term term = scope.condition(text, place).term();
        decisive.or(term.variables());
        spreadDecisive();
        return term;
    }

    void constrain(String text, Place place) {
        if (isEmpty()) {
            throw place.error(
                    "the model has no variables for " + Text.quote(text),
                    "Declare variables, or remove the constraint.");
        }
        constraints.add(guard(text, place));
    }

    Update update(Written written, Place place) {
        int index = scope.find(written.name(), place)
                .orElseThrow(() -> place.error(
                        Text.quote(written.name()) + " is assigned, and is not a variable",
                        "Add it to variables, with its first value."));
        var update = new Update(index, scope.valueFor(scope.parameters().get(index), written.value(), place), place);
        updates.add(update);
        spreadDecisive();
        return update;
    }

    // What is assigned to a variable that a guard reads decides too.
    private void spreadDecisive() {
        int before;
        do {
            before = decisive.cardinality();
            if (before == initial.size()) {
                return;
            }
            updates.stream()
                    .filter(update -> decisive.get(update.variable()))
                    .forEach(update -> decisive.or(update.value().variables()));
        } while (decisive.cardinality() > before);
    }

    static boolean holds(Term guard, Object values) {
        return guard.holds(((List<?>) values)::get);
    }

    Object apply(Update update, Object values) {
        Object[] next = ((List<?>) values).toArray();
        Parameter target = scope.parameters().get(update.variable());
        Object datum = update.value().evaluate(index -> next[index]);
        if (datum == null
                || datum.equals(Evaluation.UNDEFINED)
                || (datum instanceof Double && target.type().javaType() != Double.class)) {
            throw update.place()
                    .error(
                            Text.quote(target.name()) + " gets no value when " + describe(values),
                            "Keep null and division by zero out of it, with a guard if need be.");
        }
        next[update.variable()] = datum instanceof Rational number ? instance(number, target, update.place()) : datum;
        return List.of(next);
    }

    private static Object instance(Rational number, Parameter target, Place place) {
        Scale scale = requireNonNull(target.type().scale());
        if (!scale.limits().contains(number)) {
            throw new Effect.Overflow(target.name());
        }
        if (target.type().javaType() == BigDecimal.class && !number.isDecimal()) {
            throw place.error(
                    Text.quote(target.name()) + " gets a value that no decimal holds", "Count in whole numbers.");
        }
        Object value = scale.instance().apply(number);
        if (!(value instanceof BigDecimal decimal)) {
            return value;
        }
        BigDecimal exact = plain(decimal);
        if (exact.precision() > MOST_DIGITS || exact.scale() > MOST_DIGITS) {
            throw new Effect.Overflow(target.name());
        }
        return exact;
    }

    // One form for each number, because situations are told apart by equals.
    private static BigDecimal plain(BigDecimal number) {
        BigDecimal stripped = number.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0, RoundingMode.UNNECESSARY) : stripped;
    }

    @Override
    public Map<String, @Nullable Object> byName(Object values) {
        var named = new LinkedHashMap<String, @Nullable Object>();
        for (Parameter parameter : scope.parameters()) {
            named.put(parameter.name(), ((List<?>) values).get(named.size()));
        }
        return named;
    }

    @Override
    public boolean allows(Object values) {
        return constraints.stream().allMatch(constraint -> holds(constraint, values));
    }

    @Override
    public Object decisive(Object values) {
        return decisive.cardinality() == initial.size()
                ? values
                : decisive.stream().mapToObj(((List<?>) values)::get).toList();
    }
}
