package org.coverwright.internal.technique.combination.pict;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.SpreadsheetText;
import org.jspecify.annotations.Nullable;

/** A PICT parameter with the Java values that its names stand for. */
final class PictColumn {
    final int index;
    final PictParameter declared;
    final ModelParameter parameter;

    /**
     * For each value's key, a value for each of its names. They all share that key, so that they count as one value.
     */
    private final Map<String, List<Value>> aliases = new HashMap<>();

    private final Map<@Nullable Object, Integer> positions = new HashMap<>();
    private final List<Value> values;

    /** For each name in {@link #names}, the value that has it. */
    final List<PictValue> owners = new ArrayList<>();

    /** The first name of each value, in order, and then the other names. */
    final List<String> names = new ArrayList<>();

    /** @param receiver the Java parameter that takes the values; its domain is ignored */
    PictColumn(int index, String shownAs, PictParameter declared, ModelParameter receiver) {
        this.index = index;
        this.declared = declared;
        var firsts = new ArrayList<Value>();
        for (PictValue value : declared.values()) {
            var named = new ArrayList<Value>();
            for (String name : value.names()) {
                Value read = receiver.type().literal(name, declared.place());
                String key = named.isEmpty() ? read.key() : named.get(0).key();
                named.add(new Value(key, read.label(), value.valid(), read.sample(), read.fresh(), read.owned(), null));
            }
            positions.put(named.get(0).sample(), firsts.size());
            firsts.add(named.get(0));
            aliases.put(named.get(0).key(), named);
        }
        Domain.Listed domain = Domain.Listed.checked(firsts, declared.place());
        if (positions.size() < firsts.size()) {
            throw declared.place()
                    .error(
                            "two values of " + DisplayText.quote(declared.name()) + " are equal as "
                                    + receiver.type().name(),
                            "Remove one, or take them as String.");
        }
        for (PictValue value : declared.values()) {
            enter(value.name(), value);
        }
        for (int i = 0; i < firsts.size(); i++) {
            PictValue value = declared.values().get(i);
            List<Value> named = requireNonNull(aliases.get(firsts.get(i).key()));
            for (int alias = 1; alias < named.size(); alias++) {
                positions.putIfAbsent(named.get(alias).sample(), names.size());
                enter(value.names().get(alias), value);
            }
        }
        this.values = domain.values();
        this.parameter = new ModelParameter(shownAs, receiver.path(), receiver.type(), domain, null);
    }

    private void enter(String name, PictValue owner) {
        names.add(name);
        owners.add(owner);
    }

    /** Where the value that a case gives the parameter stands among the {@link #names}, or -1. */
    int positionIn(ParameterValuation valuation) {
        return positions.getOrDefault(valuation.get(index), -1);
    }

    /**
     * The value that a seed row's cell names: as it is spelt, or else as the dialect compares. The cell may have the
     * prefix of a negative value, and the apostrophe that keeps it from being a formula.
     */
    Optional<Value> named(String cell, PictDialect dialect) {
        String bare = dialect.withoutPrefix(cell);
        return first(bare::equals)
                .or(() -> first(name -> dialect.fold(name).equals(dialect.fold(bare))))
                .or(() -> first(name -> SpreadsheetText.cell(name).equals(cell)
                        || SpreadsheetText.cell(dialect.negativePrefix() + name).equals(cell)));
    }

    private Optional<Value> first(Predicate<String> name) {
        return IntStream.range(0, values.size())
                .filter(i -> declared.values().get(i).names().stream().anyMatch(name))
                .mapToObj(values::get)
                .findFirst();
    }

    /** The value under each of its names. */
    List<Value> aliasesOf(Value value) {
        return aliases.getOrDefault(value.key(), List.of(value));
    }

    boolean hasAliases() {
        return names.size() > values.size();
    }
}
