package org.coverwright.internal.util;

import java.time.Clock;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one "now" from which all values of a design, or of a case, are made. If each value read the clock, two that are both
 * "30 years ago" would differ whenever a second ended between them, and a rule over them would hold or not by chance.
 *
 * <p>Make the values {@link #during} the moment. The clock is read when the first value needs it.
 */
public final class HeldMoment {
    private static final ThreadLocal<@Nullable HeldMoment> HELD = new ThreadLocal<>();

    private final Clock clock;
    private @Nullable ZonedDateTime time;

    public HeldMoment() {
        this(Clock.systemUTC());
    }

    /** @param clock gives the instant. The time zone is the JVM's, as a validator's is. */
    public HeldMoment(Clock clock) {
        this.clock = clock;
    }

    /** The moment that this thread holds, or else the clock's. */
    public static ZonedDateTime now() {
        HeldMoment held = HELD.get();
        return (held == null ? new HeldMoment() : held).time();
    }

    private synchronized ZonedDateTime time() {
        if (time == null) {
            time = clock.instant().atZone(ZoneId.systemDefault());
        }
        return time;
    }

    /** Does the work with this moment as its "now". If the thread holds another moment already, that one counts. */
    public <T extends @Nullable Object> T during(Supplier<T> work) {
        if (HELD.get() != null) {
            return work.get();
        }
        HELD.set(this);
        try {
            return work.get();
        } finally {
            HELD.remove();
        }
    }
}
