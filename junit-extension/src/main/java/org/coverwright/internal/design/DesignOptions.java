package org.coverwright.internal.design;

import java.math.BigInteger;
import java.util.function.Consumer;
import org.coverwright.ModelException;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a design may depend on. Equal models and equal options give equal designs.
 *
 * @param strength the least strength of every pairwise design
 * @param progress where a long search says how far it is; it has no effect on the design
 * @param kept null unless the test has a lock or known failures
 */
public record DesignOptions(
        long seed,
        int strength,
        boolean thorough,
        int maxCases,
        Consumer<String> progress,
        @Nullable KeptRows kept) {

    private static final String RAISE_LIMIT = ", or raise coverwright.maxCases.";

    public static final DesignOptions DEFAULT = new DesignOptions(0, 1, false, ModelLimits.CASES, line -> {});

    public DesignOptions(long seed, int strength, boolean thorough, int maxCases, Consumer<String> progress) {
        this(seed, strength, thorough, maxCases, progress, null);
    }

    public DesignOptions keeping(KeptRows rows) {
        return new DesignOptions(seed, strength, thorough, maxCases, progress, rows);
    }

    /**
     * Refuses a model that needs too many cases. Call it with a lower bound before the work, not after.
     *
     * @param cause what makes it so many, such as {@code "'row' and 'column' have 2,000 values each"}
     * @param remedy how to make the model smaller, as the start of a sentence, such as {@code "Use fewer values"}
     */
    public void requireCasesWithinLimit(BigInteger atLeast, ModelLocation place, String cause, String remedy) {
        if (atLeast.compareTo(BigInteger.valueOf(maxCases)) > 0) {
            throw place.error(
                    "the model needs at least " + DisplayText.count(atLeast) + " cases, and the limit is "
                            + DisplayText.count(maxCases) + ": " + cause,
                    remedy + RAISE_LIMIT);
        }
    }

    /** Whether the fault refuses a model for needing more cases than the limit allows. */
    public static boolean isOverLimit(ModelException fault) {
        return fault.remedy().endsWith(RAISE_LIMIT);
    }
}
