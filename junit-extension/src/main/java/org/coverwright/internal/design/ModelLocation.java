package org.coverwright.internal.design;

import org.coverwright.ModelException;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Where something stands in the user's model, worded for a message: {@code parameter 'age'}, {@code fees.csv, line 3}. */
public record ModelLocation(String description) {

    public static ModelLocation ofParameter(String name) {
        return new ModelLocation("parameter '" + name + "'");
    }

    /** A line, counted from 1, of the text at this place. */
    public ModelLocation line(int number) {
        return then("line " + number);
    }

    /** A narrower place within this one. */
    public ModelLocation then(String part) {
        return new ModelLocation(description + ", " + part);
    }

    /**
     * The exception for a fault that stands at this place.
     *
     * @param problem what is wrong, with the offending text (see {@link DisplayText#quote}), without a final full stop
     * @param remedy a sentence that says what to change
     */
    public ModelException error(String problem, String remedy) {
        return error(problem, remedy, null);
    }

    /** As {@link #error(String, String)}, for a fault that another exception revealed. */
    public ModelException error(String problem, String remedy, @Nullable Throwable cause) {
        return new ModelException(description, problem, remedy, cause);
    }

    @Override
    public String toString() {
        return description;
    }
}
