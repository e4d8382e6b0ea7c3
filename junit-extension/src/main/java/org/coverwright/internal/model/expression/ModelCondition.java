package org.coverwright.internal.model.expression;

import java.util.List;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;

/** A term that is true or false, with the text that the user wrote and where it stands. */
public record ModelCondition(String text, ModelLocation place, Term term) {

    /** The term that holds where all the conditions do. */
    public static Term all(List<ModelCondition> conditions) {
        return new Term.And(conditions.stream().map(ModelCondition::term).toList());
    }

    /** The conditions in groups that share no parameter. */
    public static List<List<ModelCondition>> independentGroups(List<ModelCondition> conditions) {
        return IndependentGroups.of(conditions, ModelCondition::term);
    }

    /** The conditions' texts as a quoted list, for a message. */
    public static String texts(List<ModelCondition> conditions) {
        return DisplayText.list(
                conditions.stream().map(rule -> DisplayText.quote(rule.text())).toList());
    }
}
