package org.coverwright.internal.technique.random;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.DrawableTexts;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.CaseText;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Reads a case as {@link IncludedCaseText} writes it. A part of a value that the text leaves out gets an ordinary value. */
public final class IncludedCaseReader {

    private static final String FORM = "Write name=value, with commas between, and quote a value that holds a comma.";
    private static final Pattern NAME = Pattern.compile("[^=,{}]++");
    private static final Pattern BARE = Pattern.compile("\\[[^\\]]*+]|[^,]++");
    private static final Pattern BARE_IN_ELEMENT = Pattern.compile("[^,=\\]}]++");
    private static final Pattern BARE_IN_LIST = Pattern.compile("[^,\\]]++");

    private final NestedModel nested;
    private final InputModel model;
    private final TextCursor cursor;

    private IncludedCaseReader(NestedModel nested, TextCursor cursor) {
        this.nested = nested;
        this.model = nested.model();
        this.cursor = cursor;
    }

    /** Reads a case, which must give each parameter a value and keep the constraints. */
    public static Case read(NestedModel nested, String text, ModelLocation place) {
        InputModel model = nested.model();
        var reader = new IncludedCaseReader(nested, new TextCursor(text, place));
        var scope = new ExpressionScope(model.parameters());
        var given = new TreeMap<Integer, Value>();
        while (!reader.cursor.atEnd()) {
            reader.assignment(name -> scope.require(name, place), BARE, given);
            if (!reader.cursor.takes(",") && !reader.cursor.atEnd()) {
                throw reader.cursor.error("a comma is expected", FORM);
            }
        }
        List<Value> row = reader.rowOf(given, text);
        if (!model.allows(row)) {
            throw place.error(DisplayText.quote(text) + " breaks a constraint", "Change it, or remove it.");
        }
        Case made = model.caseOf(row);
        for (int index : given.keySet()) {
            if (!made.inputs().get(index).value().equals(given.get(index))) {
                throw place.error(
                        DisplayText.quote(text) + " gives "
                                + DisplayText.quote(nested.parameter(index).name())
                                + " a value, though its other values leave no place for one",
                        "Remove it.");
            }
        }
        return made.titled("pinned");
    }

    /** Reads a text that is one value of the parameter at this index, such as a list with its elements. */
    public static Value value(NestedModel nested, int index, String text, ModelLocation place) {
        var reader = new IncludedCaseReader(nested, new TextCursor(text, place));
        Value value = reader.value(index, BARE);
        if (!reader.cursor.atEnd()) {
            throw reader.cursor.error("the value goes on", "Write a list as [1, 2].");
        }
        return value;
    }

    private List<Value> rowOf(SortedMap<Integer, Value> given, String text) {
        addHolders(given, index -> true);
        PartNesting nesting = model.nesting();
        BitSet inRules = model.valid().variables();
        var row = new ArrayList<>(Collections.nCopies(model.parameters().size(), Value.ABSENT));
        for (int i = 0; i < row.size(); i++) {
            ModelParameter parameter = nested.parameter(i);
            if (!row.get(i).isAbsent()) {
                continue; // It is at an end of a list that the text spells out.
            }
            if (given.containsKey(i)) {
                nested.put(i, given.get(i), row::set);
            } else if (parameter.presence() == null
                    && (nesting.isFlat() || !parameter.path().contains("."))) {
                throw cursor.place()
                        .error(
                                DisplayText.quote(parameter.name()) + " has no value in " + DisplayText.quote(text),
                                "Give it one.");
            } else if (inRules.get(i) || !parameter.path().contains("[")) {
                row.set(i, nested.nominal(i));
            }
        }
        return row;
    }

    /** Where a part is given and its holder is not, the holder gets its first valid value that has the part. */
    private void addHolders(SortedMap<Integer, Value> given, IntPredicate inScope) {
        for (int first : List.copyOf(given.keySet())) {
            int part = first;
            for (int holder = model.nesting().holderOf(part);
                    holder != PartNesting.NONE && inScope.test(holder) && !given.containsKey(holder);
                    holder = model.nesting().holderOf(holder)) {
                int wanted = part;
                given.put(
                        holder,
                        nested.parameter(holder).domain().representatives().stream()
                                .filter(value -> value.valid() && nested.hasPart(value, wanted))
                                .findFirst()
                                .orElse(nested.nominal(holder)));
                part = holder;
            }
        }
    }

    private void assignment(Function<String, Integer> indexOf, Pattern bare, Map<Integer, Value> given) {
        String name = cursor.take(NAME);
        if (name == null || !cursor.takes("=")) {
            throw cursor.error("a name and = are expected", FORM);
        }
        int index = indexOf.apply(name.strip());
        if (given.put(index, value(index, bare)) != null) {
            throw cursor.error("it names " + DisplayText.quote(name.strip()) + " twice", "Keep one.");
        }
    }

    private Value value(int index, Pattern bare) {
        ContainerBuilder container = nested.containerAt(index);
        ModelParameter parameter = nested.parameter(index);
        if (container != null && (cursor.takes("[") || cursor.takes("~["))) {
            return cursor.nested(() -> elements(container));
        } else if (SizedDomains.isContainer(parameter.type().javaType())
                && parameter.domain() instanceof RangedDomain sizes
                && cursor.takes("[]")) {
            return sizes.valueAt(Rational.ZERO);
        }
        String mark = cursor.takes("~") ? "~" : "";
        String quoted = cursor.takeQuoted();
        String token = quoted != null ? DisplayText.literal(quoted) : cursor.take(bare);
        if (token == null) {
            throw cursor.error("a value is missing", "Write one after each '=' and each comma in a list.");
        }
        return unlisted(parameter, quoted != null ? quoted : token.strip(), quoted != null)
                .filter(value -> mark.isEmpty())
                .orElseGet(() -> CaseText.value(parameter, new TextCursor(mark + token, cursor.place())));
    }

    /** A text that a grammar allows, {@code Optional.empty}, or a subtype with its ordinary components, as {@code Card[6]}. */
    private static Optional<Value> unlisted(ModelParameter parameter, String text, boolean quoted) {
        if (!(parameter.domain() instanceof Domain.Listed listed) || (!quoted && text.equals("null"))) {
            return Optional.empty();
        }
        if (listed.others() instanceof DrawableTexts texts) {
            return listed.find(text, parameter.type())
                    .or(() -> texts.admits(text).filter(valid -> valid).map(valid -> ValueLabels.constant(text)));
        }
        if (listed.values().stream().anyMatch(value -> value.label().equals(text))) {
            return Optional.empty();
        }
        return listed.values().stream()
                .filter(value -> Optional.empty().equals(value.sample())
                        ? text.equals("Optional.empty")
                        : !ValueLabels.isPlain(value.sample())
                                && ValueLabels.of(value.sample()).equals(Optional.of(text)))
                .findFirst();
    }

    private Value elements(ContainerBuilder container) {
        var elements = new ArrayList<ContainerBuilder.DrawnElement>();
        var seen = new HashSet<@Nullable Object>();
        for (boolean first = true; !cursor.takes("]"); first = false) {
            if (!first && !cursor.takes(",")) {
                throw cursor.error("']' is missing", "Close the list.");
            }
            ContainerBuilder.DrawnElement element = element(container);
            if (!container.isDistinct() || seen.add(element.samples().get(0))) {
                elements.add(element);
            } else if (container.sides().size() > 1) {
                throw cursor.error("a key is given twice", "Keep one.");
            }
        }
        return container
                .valueOf(elements)
                .orElseThrow(() -> cursor.error("no such container can be made", "Give it fewer elements."));
    }

    private ContainerBuilder.DrawnElement element(ContainerBuilder container) {
        var given = new TreeMap<Integer, Value>();
        for (ElementLayout side : container.sides()) {
            if (!side.equals(container.sides().get(0)) && !cursor.takes("=")) {
                throw cursor.error("'=' is missing", "Write a map as [key=value, key=value].");
            }
            boolean takesWhole = !side.parts().isEmpty()
                    && container.nameWithin(side, side.parts().get(0)).isEmpty();
            if (side.parts().size() > (takesWhole ? 1 : 0) && cursor.takes("{")) {
                components(container, side, given);
            } else if (takesWhole) {
                given.put(
                        side.parts().get(0),
                        value(side.parts().get(0), container.sides().size() > 1 ? BARE_IN_ELEMENT : BARE_IN_LIST));
            } else if (!cursor.takes("any")) {
                throw cursor.error(
                        "an element is expected", "Write its components as {name=value, name=value}, or write any.");
            }
        }
        addHolders(given, container.parts()::contains);
        return container
                .element(container.parts().stream()
                        .map(part -> given.getOrDefault(part, Value.ABSENT))
                        .toList())
                .orElseThrow(() -> cursor.error(
                        "the element breaks a constraint, or its class refuses it", "Change it, or remove it."));
    }

    private void components(ContainerBuilder container, ElementLayout side, Map<Integer, Value> given) {
        var names = new NameMatcher<Integer>(
                side.parts().stream()
                        .filter(part -> !container.nameWithin(side, part).isEmpty())
                        .toList(),
                part -> container.nameWithin(side, part));
        do {
            assignment(name -> names.require(name, "component", cursor.place()), BARE_IN_ELEMENT, given);
        } while (cursor.takes(","));
        if (!cursor.takes("}")) {
            throw cursor.error("'}' is missing", "Close the element.");
        }
    }
}
