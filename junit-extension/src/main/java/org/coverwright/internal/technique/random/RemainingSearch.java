package org.coverwright.internal.technique.random;

import java.util.Optional;
import java.util.function.Supplier;

/** The rest of the search for a smaller failure, as its first attempt. */
interface RemainingSearch extends Supplier<Optional<ShrinkAttempt>> {}
