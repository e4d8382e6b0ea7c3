package org.coverwright.internal.design;

import java.util.Optional;

/** Predicts a model's outcome for any input, so that other techniques' cases can run beside the model's own. */
@FunctionalInterface
public interface Oracle {

    /** For a model that predicts nothing. */
    Oracle NONE = Optional::of;

    /** The case with its expected outcome, or empty if the model rules these inputs out. */
    Optional<Case> complete(Case inputs);
}
