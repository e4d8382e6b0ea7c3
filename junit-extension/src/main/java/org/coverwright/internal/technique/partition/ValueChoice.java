package org.coverwright.internal.technique.partition;

import java.util.List;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;

/**
 * What a technique wants one parameter to be: a single value, or any member of a class.
 *
 * @param value the representative, which is used unless a rule demands another member
 * @param members all values that may be used; even invalid ones are marked valid here, so that a solver may pick them
 * @param counted whether the choice is a coverage item, which a nominal value is not
 */
public record ValueChoice(String description, Value value, Domain members, boolean counted) {

    static ValueChoice of(String description, Value value, boolean counted) {
        return among(description, List.of(value), counted);
    }

    /** A single value, described as {@code parameter=value}. */
    static ValueChoice named(String parameter, Value value, boolean counted) {
        return of(new ParameterValue(parameter, value).toString(), value, counted);
    }

    static ValueChoice among(String description, List<Value> values, boolean counted) {
        List<Value> members =
                values.stream().map(value -> value.withValidity(true)).toList();
        return new ValueChoice(description, values.get(0), new Domain.Listed(members), counted);
    }

    boolean isSingle() {
        return members instanceof Domain.Listed listed && listed.values().size() == 1;
    }
}
