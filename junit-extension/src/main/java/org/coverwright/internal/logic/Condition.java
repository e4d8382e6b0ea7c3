package org.coverwright.internal.logic;

import java.util.List;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;

/** A term that is true or false, with the user's words for it and their place. */
public record Condition(String text, Place place, Term term) {

    /** The term that holds where all the conditions do. */
    public static Term all(List<Condition> conditions) {
        return new Term.And(conditions.stream().map(Condition::term).toList());
    }

    /** The conditions' texts as a quoted list, for a message. */
    public static String texts(List<Condition> conditions) {
        return Text.list(
                conditions.stream().map(rule -> Text.quote(rule.text())).toList());
    }
}
