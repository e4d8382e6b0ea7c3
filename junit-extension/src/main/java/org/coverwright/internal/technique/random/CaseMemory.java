package org.coverwright.internal.technique.random;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.TextAlphabet;
import org.jspecify.annotations.Nullable;

/**
 * What the values of one random case have in common, at any depth: an alphabet, a time zone, a leaning of its numbers, and
 * the values drawn so far, which later ones may resemble. Many faults need two inputs that are related, and independent
 * draws almost never are.
 */
final class CaseMemory {

    /** Where most numbers of a case lie. Some faults need all of them small, or all of them at their ends. */
    enum NumberLeaning {
        MIXED,
        SMALL,
        EXTREME
    }

    private static final List<NumberLeaning> LEANINGS = List.of(
            NumberLeaning.MIXED, NumberLeaning.MIXED, NumberLeaning.MIXED, NumberLeaning.SMALL, NumberLeaning.EXTREME);
    private static final int REMEMBERED = 12;
    private static final int LONGEST_TOKEN = 4;

    /** The latest few values of one kind. */
    final class EarlierValues<T> {
        private final List<T> values = new ArrayList<>();

        T keep(T value) {
            if (values.size() < REMEMBERED) {
                values.add(value);
            } else {
                values.set(random.nextInt(REMEMBERED), value);
            }
            return value;
        }

        @Nullable
        T any() {
            return values.isEmpty() ? null : pick(values);
        }
    }

    private final Random random;
    private final List<String> listedTokens;
    private final List<ZoneId> listedZones;
    private final EarlierValues<String> texts = new EarlierValues<>();
    private final EarlierValues<Double> floats = new EarlierValues<>();
    private final EarlierValues<List<Value>> containers = new EarlierValues<>();
    private final Map<ScaleDimension, EarlierValues<Rational>> positions = new EnumMap<>(ScaleDimension.class);
    private final Map<TextAlphabet, CaseAlphabet> alphabets = new HashMap<>();
    private @Nullable CaseAlphabet freeAlphabet;
    private NumberLeaning leaning = NumberLeaning.MIXED;
    private @Nullable ZoneId zone;
    private boolean bytesAreText;
    private boolean plain;

    /** @param parameters the model's, whose listed delimiters, markers and zones are likely to matter to its other values */
    CaseMemory(List<ModelParameter> parameters, Random random) {
        this.random = random;
        List<Object> listed = parameters.stream()
                .flatMap(each -> each.domain() instanceof Domain.Listed list && !list.isSampled()
                        ? list.values().stream().filter(Value::valid)
                        : Stream.empty())
                .flatMap(value -> Stream.ofNullable(value.sample()))
                .toList();
        this.listedTokens = listed.stream()
                .filter(sample -> sample instanceof String || sample instanceof Character)
                .map(Object::toString)
                .filter(text -> !text.isEmpty() && text.length() <= LONGEST_TOKEN)
                .flatMap(
                        text -> Stream.concat(Stream.of(text), text.codePoints().mapToObj(Character::toString)))
                .distinct()
                .toList();
        this.listedZones = listed.stream()
                .flatMap(sample -> ZoneTransitions.zoneNamedBy(sample).stream())
                .toList();
    }

    /** Forgets the last case. */
    void startCase() {
        texts.values.clear();
        floats.values.clear();
        containers.values.clear();
        for (EarlierValues<Rational> each : positions.values()) {
            each.values.clear();
        }
        alphabets.clear();
        freeAlphabet = null;
        leaning = pick(LEANINGS);
        bytesAreText = oneIn(3);
        zone = null;
        plain = false;
    }

    Random random() {
        return random;
    }

    <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    /** True once in so many calls. */
    boolean oneIn(int calls) {
        return random.nextInt(calls) == 0;
    }

    /** A small step either way, which is none half the time. */
    int nudge() {
        int roll = random.nextInt(16);
        return roll < 8 ? 0 : (roll < 14 ? 1 : 2 + random.nextInt(3)) * (roll % 2 == 0 ? 1 : -1);
    }

    /** Whether values are drawn evenly and on their own for now, because related ones were refused. */
    boolean isPlain() {
        return plain;
    }

    void setPlain(boolean isPlain) {
        plain = isPlain;
    }

    NumberLeaning leaning() {
        return leaning;
    }

    /** Whether the case's bytes are those of its alphabet in UTF-8, since much code that takes bytes looks for text in them. */
    boolean bytesAreText() {
        return bytesAreText;
    }

    /** @param declared the characters to keep to, or null for any */
    CaseAlphabet alphabet(@Nullable TextAlphabet declared) {
        if (declared != null) {
            return alphabets.computeIfAbsent(declared, key -> CaseAlphabet.draw(key, this));
        } else if (freeAlphabet == null) {
            freeAlphabet = CaseAlphabet.draw(listedTokens, this);
        }
        return freeAlphabet;
    }

    /** The case's zone: one that the model lists, if it lists any. */
    ZoneId zone() {
        if (zone == null) {
            zone = pick(listedZones.isEmpty() ? ZoneTransitions.AWKWARD_ZONES : listedZones);
        }
        return zone;
    }

    EarlierValues<String> texts() {
        return texts;
    }

    EarlierValues<Double> floats() {
        return floats;
    }

    /** The elements of containers whose elements have no parts. */
    EarlierValues<List<Value>> containers() {
        return containers;
    }

    /** Sizes are kept among the numbers, so that an index, a width or a limit may come near a length. */
    EarlierValues<Rational> positions(ScaleDimension dimension) {
        return positions.computeIfAbsent(
                dimension == ScaleDimension.SIZE ? ScaleDimension.NUMBER : dimension, key -> new EarlierValues<>());
    }
}
