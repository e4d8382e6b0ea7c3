package org.coverwright.internal.format.pict;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.logic.Valuation;
import org.jspecify.annotations.Nullable;

/** A PICT parameter with the Java values that its names stand for. */
final class Column {
    final int index;
    final PictParameter declared;
    final Parameter parameter;

    /** For each value's key, a value for each of its names. All have that key, so that they count as one. */
    private final Map<String, List<Value>> aliases = new HashMap<>();

    private final Map<@Nullable Object, Integer> positions = new HashMap<>();
    private final List<Value> values;

    /** @param receiver the method's parameter that takes the values, whose domain is of no account */
    Column(int index, String shownAs, PictParameter declared, Parameter receiver) {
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
                            "two values of " + Text.quote(declared.name()) + " are equal as "
                                    + receiver.type().name(),
                            "Remove one, or take them as String.");
        }
        this.values = domain.values();
        this.parameter = new Parameter(shownAs, receiver.path(), receiver.type(), domain);
    }

    /** Where the value that a case gives the parameter stands among the declared ones, or -1. */
    int positionIn(Valuation valuation) {
        return positions.getOrDefault(valuation.get(index), -1);
    }

    /** The value with this name or alias. PICT takes the first that fits, whatever its case. */
    Optional<Value> named(String name) {
        String wanted = PictFile.fold(name);
        return IntStream.range(0, values.size())
                .filter(i -> declared.values().get(i).names().stream()
                        .anyMatch(each -> PictFile.fold(each).equals(wanted)))
                .mapToObj(values::get)
                .findFirst();
    }

    /** The value under the name whose turn it is. */
    Value alias(Value value, int turn) {
        List<Value> named = aliases.getOrDefault(value.key(), List.of(value));
        return named.get(turn % named.size());
    }

    boolean hasAliases() {
        return declared.values().stream().anyMatch(value -> value.names().size() > 1);
    }
}
