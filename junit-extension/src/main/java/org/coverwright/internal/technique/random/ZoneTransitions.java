package org.coverwright.internal.technique.random;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAdjusters;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRulesProvider;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Finds the moments at which clocks change, and puts moments into zones. Each JDK has its own edition of the zones' rules,
 * so those are asked only about years on which the editions agree.
 */
final class ZoneTransitions {

    /** Zones whose clocks have changed by an hour, by half of one, at midnight or by a day, and zones at odd offsets. */
    static final List<ZoneId> AWKWARD_ZONES = Stream.of(
                    "Europe/Berlin",
                    "Europe/London",
                    "America/New_York",
                    "America/Sao_Paulo",
                    "America/St_Johns",
                    "Australia/Lord_Howe",
                    "Pacific/Apia",
                    "Pacific/Chatham",
                    "Asia/Kathmandu",
                    "UTC")
            .map(ZoneId::of)
            .toList();

    private static final int FIRST_SETTLED_YEAR = 1996;
    private static final int LAST_SETTLED_YEAR = 2021;
    private static final Instant SETTLED_FROM = startOf(FIRST_SETTLED_YEAR);
    private static final Instant SETTLED_UNTIL = startOf(LAST_SETTLED_YEAR + 1);
    private static final Instant EARLIEST_MOVED = startOf(-999_999_998);
    private static final Instant LATEST_MOVED = startOf(999_999_998);

    private ZoneTransitions() {}

    private static Instant startOf(int year) {
        return LocalDate.ofYearDay(year, 1).atStartOfDay().toInstant(ZoneOffset.UTC);
    }

    static int settledYear(Random random) {
        return FIRST_SETTLED_YEAR + random.nextInt(LAST_SETTLED_YEAR - FIRST_SETTLED_YEAR + 1);
    }

    private static boolean isSettled(Instant moment) {
        return !moment.isBefore(SETTLED_FROM) && moment.isBefore(SETTLED_UNTIL);
    }

    /** The zone that a listed value is, or names as {@code Europe/Paris} does. */
    static Optional<ZoneId> zoneNamedBy(Object sample) {
        if (sample instanceof String id) {
            return id.contains("/") && ZoneRulesProvider.getAvailableZoneIds().contains(id)
                    ? Optional.of(ZoneId.of(id))
                    : Optional.empty();
        }
        return sample instanceof ZoneId zone ? Optional.of(zone) : Optional.empty();
    }

    /** The zone's next transition. Where that is not settled, one of that year under Europe's or America's rule of 2021. */
    static ZoneOffsetTransition near(LocalDate date, ZoneId zone, Random random) {
        Instant from = date.atStartOfDay().toInstant(ZoneOffset.UTC);
        ZoneOffsetTransition next = isSettled(from) ? zone.getRules().nextTransition(from) : null;
        if (next != null && isSettled(next.getInstant())) {
            return next;
        }
        boolean spring = random.nextBoolean();
        boolean american = zone.getId().startsWith("America/");
        LocalDate sunday = american
                ? date.withMonth(spring ? 3 : 11)
                        .with(TemporalAdjusters.dayOfWeekInMonth(spring ? 2 : 1, DayOfWeek.SUNDAY))
                : date.withMonth(spring ? 3 : 10).with(TemporalAdjusters.lastInMonth(DayOfWeek.SUNDAY));
        ZoneOffset winter = ZoneOffset.ofHours(american ? -5 : 1);
        ZoneOffset summer = ZoneOffset.ofHours(american ? -4 : 2);
        return ZoneOffsetTransition.of(
                sunday.atTime(american || spring ? 2 : 3, 0), spring ? winter : summer, spring ? summer : winter);
    }

    /** The same instant in the zone, or outside the settled years at a fixed offset of that zone. Other types stay as they are. */
    static Object inZone(Object moment, ZoneId zone) {
        if (moment instanceof OffsetDateTime offset) {
            return ((ZonedDateTime) inZone(offset.toZonedDateTime(), zone)).toOffsetDateTime();
        }
        return moment instanceof ZonedDateTime zoned
                ? sameInstant(
                        zoned,
                        isSettled(zoned.toInstant()) ? zone : zone.getRules().getOffset(SETTLED_UNTIL))
                : moment;
    }

    /** The moment in the zone, unless it is so near an end of time that the zone might have no such date. */
    static ZonedDateTime sameInstant(ZonedDateTime moment, ZoneId zone) {
        return moment.toInstant().isBefore(EARLIEST_MOVED) || moment.toInstant().isAfter(LATEST_MOVED)
                ? moment
                : moment.withZoneSameInstant(zone);
    }
}
