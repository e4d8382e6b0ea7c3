package org.coverwright.internal.model.domain;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The values that a parameter is declared to take. It is written once, and every technique draws from it. */
public sealed interface Domain permits Domain.Listed, Domain.Unrestricted, RangedDomain {

    /** The few values, valid and invalid, that stand for the domain where parameters are combined. */
    List<Value> representatives();

    /** The classes that the user named, if any. */
    default List<EquivalenceClass> partitions() {
        return List.of();
    }

    /** The valid value that a parameter has while another one varies. An unrestricted domain has none. */
    default Value nominalValue() {
        return this instanceof RangedDomain ranged
                ? ranged.valueAt(ranged.stepped().nominal())
                : representatives().stream().filter(Value::valid).findFirst().orElseThrow();
    }

    /**
     * Values given one by one, valid and invalid, with distinct keys and labels. Each knows its partition.
     *
     * @param others says whether a value that is not listed is valid
     */
    record Listed(List<Value> values, List<EquivalenceClass> partitions, ValidityTest others) implements Domain {

        public Listed {
            values = List.copyOf(values);
        }

        public Listed(List<Value> values) {
            this(values, List.of(), ValidityTest.NONE);
        }

        /** The same values, as samples of a larger set. */
        public Listed standingFor(ValidityTest set) {
            return new Listed(values, partitions, set);
        }

        /** Whether the list holds only a few of the valid values, as a grammar's does. */
        public boolean isSampled() {
            return !others.equals(ValidityTest.NONE) && !isUntried();
        }

        /** Whether no value that is not in the list is tried, not even as a guess. */
        public boolean isUntried() {
            return others.equals(ValidityTest.UNTRIED) || others.equals(ValidityTest.PARTIAL);
        }

        /** Whether the text is valid although it is not in the list. */
        public boolean admitsUnlisted(String text) {
            return isSampled()
                    && values.stream().noneMatch(value -> text.equals(value.sample()))
                    && others.admits(text).orElse(false);
        }

        /** The value for a text that the pattern admits and the list lacks. It is in the partition that holds it. */
        public Optional<Value> unlisted(String text) {
            if (!admitsUnlisted(text)) {
                return Optional.empty();
            }
            Value value = ValueLabels.constant(text);
            return Optional.of(partitions.stream()
                    .filter(each -> each.members().contains(text))
                    .findFirst()
                    .map(each -> value.withValidity(each.valid()).inPartition(each.name()))
                    .orElse(value));
        }

        /** Refuses an empty list and a repeated value, and adds the type to labels that look alike. */
        public static Listed checked(List<Value> values, ModelLocation place) {
            if (values.stream().noneMatch(Value::valid)) {
                throw place.error("there is no valid value", "Give it at least one.");
            }
            var keys = new HashSet<String>();
            var labels = new HashMap<String, Integer>();
            for (Value value : values) {
                if (!keys.add(value.key())) {
                    throw place.error(
                            "the value " + DisplayText.quote(value.label()) + " is given twice", "Remove one of them.");
                }
                labels.merge(value.label(), 1, Integer::sum);
            }
            return new Listed(values.stream()
                    .map(value -> labels.getOrDefault(value.label(), 0) == 1
                            ? value
                            : value.withLabel(value.label() + " (" + ValueLabels.typeOf(value.sample()) + ")"))
                    .toList());
        }

        /** The value that is equal to an instance, or else the one that stands for its subtype of a sealed type. */
        public Optional<Value> find(@Nullable Object instance, ValueType type) {
            Object datum = type.datum(instance);
            return values.stream()
                    .filter(value -> Objects.deepEquals(type.datum(value.sample()), datum))
                    .findFirst()
                    .or(() -> values.stream()
                            .filter(value -> ObjectValues.holdTheSame(value.sample(), instance))
                            .findFirst())
                    .or(() -> values.stream()
                            .filter(value -> instance != null
                                    && value.key().equals(instance.getClass().getName()))
                            .findFirst());
        }

        /** All the values, but only the first of each partition. */
        @Override
        public List<Value> representatives() {
            if (partitions.isEmpty()) {
                return values;
            }
            var seen = new HashSet<String>();
            return values.stream()
                    .filter(value -> value.partition() == null || seen.add(value.partition()))
                    .toList();
        }
    }

    /** Any value of an unordered, infinite type, such as a string that appears only in a table's cells. */
    record Unrestricted() implements Domain {
        @Override
        public List<Value> representatives() {
            return List.of();
        }
    }

    /** Every value of a type. */
    static Domain of(ValueType type) {
        if (type.scale() != null) {
            return new RangedDomain(type.scale(), IntervalSet.of(Interval.ALL));
        }
        return type.constants().isEmpty()
                ? new Unrestricted()
                : new Listed(
                        type.constants().stream().map(ValueLabels::constant).toList());
    }
}
