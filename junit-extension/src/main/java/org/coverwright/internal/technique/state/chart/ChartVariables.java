package org.coverwright.internal.technique.state.chart;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.NumberTypes;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.expression.TermEvaluator;
import org.coverwright.internal.model.text.ListSplitter;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.state.TransitionEffect.VariableOverflow;
import org.coverwright.internal.technique.state.VariableStore;
import org.coverwright.internal.technique.state.event.EffectClause;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.EventSet;
import org.coverwright.internal.technique.state.event.EventType;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/** A chart's declared variables, and the guards and assignments over them. Their values are held in a list. */
final class ChartVariables implements VariableStore {
    private static final String NAME = "([\\p{L}_$][\\p{L}\\p{N}_$.]*+)";
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)" + NAME + "\\s*+(?:([-+*/%])|:)?=(?![=>])(.*)");
    private static final Pattern COUNT = Pattern.compile(NAME + "\\s*+(\\+\\+|--)|(\\+\\+|--)\\s*+" + NAME);
    private static final int MOST_DIGITS = 40;

    private final ExpressionScope scope;
    private final List<Object> initial = new ArrayList<>();
    private final BitSet decisive = new BitSet();
    private final List<Term> constraints = new ArrayList<>();
    private final List<EffectClause.AssignmentClause> updates = new ArrayList<>();
    private final boolean eventsCarryData;
    private final Map<EventType, ExpressionScope> scopes = new HashMap<>();

    /** An assignment {@code name = value}, as written. */
    record WrittenAssignment(String name, String value) {}

    ChartVariables(List<String> declarations, EventSet events, ModelLocation place) {
        List<ValueType> dataTypes = events.types().values().stream()
                .flatMap(event -> event.components().stream())
                .map(ModelParameter::type)
                .toList();
        this.eventsCarryData = !dataTypes.isEmpty();
        var parameters = new LinkedHashMap<String, ModelParameter>();
        for (String text : ListSplitter.split(String.join("\n", declarations), ",;\n")) {
            Matcher parts = ASSIGNMENT.matcher(text);
            if (!parts.matches() || parts.group(2) != null || parts.group(3).isBlank()) {
                throw place.error(
                        DisplayText.quote(text) + " declares no variable",
                        "Write a name and its first value: tries = 0.");
            }
            String first = parts.group(3).strip();
            Object value = likeData(first, dataTypes, place).orElseGet(() -> literal(first, place));
            ValueType type =
                    ValueTypes.of(value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass());
            if (parameters.put(
                            NameMatcher.fold(parts.group(1)), new ModelParameter(parts.group(1), type, Domain.of(type)))
                    != null) {
                throw place.error(DisplayText.quote(parts.group(1)) + " is declared twice", "Remove one of them.");
            }
            initial.add(value);
        }
        this.scope = new ExpressionScope(List.copyOf(parameters.values()));
    }

    /** The constant, date, time or duration that the text stands for, if the events' data has such a type. */
    private static Optional<Object> likeData(String text, List<ValueType> dataTypes, ModelLocation place) {
        var readings = new TreeMap<String, Object>();
        for (ValueType type : dataTypes) {
            if (type.javaType().isEnum()) {
                type.constants().stream()
                        .filter(constant -> ((Enum<?>) constant).name().equals(text))
                        .forEach(constant -> readings.put(type.javaType().getName(), constant));
            } else if (type.scale() != null
                    && type.javaType().getPackageName().equals("java.time")
                    && !NumberTypes.isNumber(text)) {
                try {
                    readings.put(type.javaType().getName(), type.parse(text, place));
                } catch (ModelException ofAnotherType) {
                    // The text is still read as one of the other types, or refused.
                }
            }
        }
        if (readings.size() > 1) {
            throw place.error(
                    DisplayText.quote(text) + " is a value of both " + String.join(" and ", readings.keySet()),
                    "Begin with a value that only one of them has, or put a plain text in quotes.");
        }
        return readings.values().stream().findFirst();
    }

    private static Object literal(String text, ModelLocation place) {
        if (text.matches("[+-]?\\d[\\d_]*+L?")) {
            long number = (Long) ValueTypes.of(Long.class).parse(text.replace("L", ""), place);
            return text.endsWith("L") || number != (int) number ? (Object) number : (Object) (int) number;
        } else if (NumberTypes.isNumber(text)) {
            return NumberTypes.decimal(text);
        } else if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        }
        var cursor = new TextCursor(text, place);
        String quoted = cursor.takeQuoted();
        if (quoted == null ? !text.matches(NAME) : !cursor.atEnd()) {
            throw place.error(
                    DisplayText.quote(text) + " is no first value",
                    "Write a number, true, false, a word or quoted text.");
        }
        return quoted == null ? text : quoted;
    }

    /** The assignment in one clause of an action, with {@code +=} and {@code ++} spelt out; empty if it is an output. */
    static Optional<WrittenAssignment> assignmentIn(String clause) {
        Matcher plain = ASSIGNMENT.matcher(clause);
        if (plain.matches()) {
            String name = plain.group(1);
            return Optional.of(new WrittenAssignment(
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
        return Optional.of(new WrittenAssignment(name, name + (clause.contains("++") ? " + 1" : " - 1")));
    }

    /** Whether an expression would have nothing to read, so that guards and actions are only words. */
    boolean isEmpty() {
        return initial.isEmpty() && !eventsCarryData;
    }

    boolean eventsCarryData() {
        return eventsCarryData;
    }

    /** The variables, and after them the event's components. */
    private ExpressionScope scopeFor(EventType event, ModelLocation place) {
        return scopes.computeIfAbsent(event, key -> {
            for (ModelParameter component : event.components()) {
                if (scope.find(component.name(), place).isPresent()) {
                    throw place.error(
                            DisplayText.quote(component.name()) + " is both a variable and a component of "
                                    + DisplayText.quote(event.name()),
                            "Rename the variable.");
                }
            }
            return new ExpressionScope(ListEdits.joined(scope.parameters(), event.components()));
        });
    }

    Object initial() {
        return initial.stream()
                .map(value -> value instanceof BigDecimal number ? plain(number) : value)
                .toList();
    }

    /** @param texts is given the source text of each condition within the guard */
    ModelCondition guard(String text, EventType event, ModelLocation place, Map<Term, String> texts) {
        ModelCondition condition = scopeFor(event, place).condition(text, place, texts::putIfAbsent);
        decisive.or(variablesIn(condition.term()));
        spreadDecisive();
        return condition;
    }

    private BitSet variablesIn(Term term) {
        return term.variables().get(0, initial.size());
    }

    void constrain(String text, ModelLocation place) {
        if (initial.isEmpty()) {
            throw place.error(
                    "the model has no variables for " + DisplayText.quote(text),
                    "Declare variables, or remove the constraint.");
        }
        constraints.add(
                guard(text, EventData.NONE.type(), place, new HashMap<>()).term());
    }

    EffectClause.AssignmentClause update(WrittenAssignment written, EventType event, ModelLocation place) {
        int index = scope.find(written.name(), place)
                .orElseThrow(() -> place.error(
                        DisplayText.quote(written.name()) + " is assigned, and is not a variable",
                        "Add it to variables, with its first value."));
        var update = new EffectClause.AssignmentClause(
                index, scopeFor(event, place).valueFor(scope.parameters().get(index), written.value(), place));
        updates.add(update);
        spreadDecisive();
        return update;
    }

    // A variable is decisive if a guard reads it, or if it is read in an assignment to a decisive variable.
    private void spreadDecisive() {
        int before;
        do {
            before = decisive.cardinality();
            if (before == initial.size()) {
                return;
            }
            updates.stream()
                    .filter(update -> decisive.get(update.variable()))
                    .forEach(update -> decisive.or(variablesIn(update.value())));
        } while (decisive.cardinality() > before);
    }

    Object apply(EffectClause.AssignmentClause update, Object values, EventData data, ModelLocation place) {
        Object[] next = ((List<?>) values).toArray();
        ModelParameter target = scope.parameters().get(update.variable());
        Object datum = update.value().evaluate(data.after(values));
        if (datum == null
                || datum.equals(TermEvaluator.UNDEFINED)
                || (datum instanceof Double && target.type().javaType() != Double.class)) {
            throw place.error(
                    DisplayText.quote(target.name()) + " gets no value when " + describe(values)
                            + (data.values().isEmpty() ? "" : " and " + data.listing()),
                    "Keep null and division by zero out of it, with a guard if need be.");
        }
        next[update.variable()] = datum instanceof Rational number ? instance(number, target, place) : datum;
        return List.of(next);
    }

    private static Object instance(Rational number, ModelParameter target, ModelLocation place) {
        NumberScale scale = requireNonNull(target.type().scale());
        if (!scale.limits().contains(number)) {
            throw new VariableOverflow(target.name());
        }
        if (target.type().javaType() == BigDecimal.class && !number.isDecimal()) {
            throw place.error(
                    DisplayText.quote(target.name()) + " gets a value that no decimal holds",
                    "Count in whole numbers.");
        }
        Object value = scale.instance().apply(number);
        if (!(value instanceof BigDecimal decimal)) {
            return value;
        }
        BigDecimal exact = plain(decimal);
        if (exact.precision() > MOST_DIGITS || exact.scale() > MOST_DIGITS) {
            throw new VariableOverflow(target.name());
        }
        return exact;
    }

    // Gives each number one form, because situations are told apart by equals.
    private static BigDecimal plain(BigDecimal number) {
        BigDecimal stripped = number.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0, RoundingMode.UNNECESSARY) : stripped;
    }

    @Override
    public Map<String, @Nullable Object> byName(Object values) {
        var named = new LinkedHashMap<String, @Nullable Object>();
        for (ModelParameter parameter : scope.parameters()) {
            named.put(parameter.name(), ((List<?>) values).get(named.size()));
        }
        return named;
    }

    @Override
    public boolean allows(Object values) {
        return constraints.stream().allMatch(constraint -> constraint.holds(((List<?>) values)::get));
    }

    @Override
    public List<ModelParameter> parameters() {
        return scope.parameters();
    }

    @Override
    public List<Term> conditions() {
        return constraints;
    }

    @Override
    public Object decisive(Object values) {
        return decisive.cardinality() == initial.size()
                ? values
                : decisive.stream().mapToObj(((List<?>) values)::get).toList();
    }
}
