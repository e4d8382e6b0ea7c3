package org.coverwright.internal.model.domain;

import java.util.Optional;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLimits;

/** Says whether a value is valid, where a domain's list or its positions do not. */
@FunctionalInterface
public interface ValidityTest {
    ValidityTest NONE = instance -> Optional.of(false);

    /** For a list that says nothing of the values that are not in it, null included, so that none of them is tried. */
    ValidityTest UNTRIED = instance -> Optional.empty();

    /** As {@link #UNTRIED}, for a list that is known to hold only some of the valid values, such as the dates in the past. */
    ValidityTest PARTIAL = instance -> Optional.empty();

    /** Whether the instance is valid. Empty if that cannot be decided, and then the value must not be used. */
    Optional<Boolean> admits(Object instance);

    /** The texts that match a regular expression as a whole. */
    static ValidityTest matching(String regex, int flags) {
        Pattern pattern = Pattern.compile(regex, flags);
        // The matcher recurses for each round of a repeated group, so a long text could overflow the stack.
        return text -> text.toString().length() > ModelLimits.NESTING
                ? Optional.empty()
                : Optional.of(pattern.matcher(text.toString()).matches());
    }
}
