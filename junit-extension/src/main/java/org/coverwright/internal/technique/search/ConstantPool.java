package org.coverwright.internal.technique.search;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.coverwright.internal.model.domain.NumberTypes;
import org.jspecify.annotations.Nullable;

/** The values that the code names or compares with, by the kind of part that each may suit. */
final class ConstantPool {
    private static final int MOST = 2_000;
    private static final int LONGEST_TEXT = 64;
    private static final int LARGEST_EXPONENT = 400;
    private static final char FIRST_PRINTABLE = ' ';
    private static final int PRINTABLE = 95;

    private final Set<Object> all = new HashSet<>();
    private final List<String> texts = new ArrayList<>();
    private final List<Character> characters = new ArrayList<>();
    private final List<BigDecimal> numbers = new ArrayList<>(List.of(BigDecimal.ZERO));
    private final Map<Class<?>, List<BigDecimal>> times = new HashMap<>();

    ConstantPool(List<Object> constants) {
        constants.forEach(this::add);
    }

    void add(@Nullable Object constant) {
        if (constant == null || all.size() >= MOST || !all.add(constant)) {
            return;
        }
        BigDecimal position = BranchDistance.positionOf(constant);
        if (constant instanceof TextFormat format) {
            format.samples().forEach(this::add);
        } else if (constant instanceof String text && !text.isEmpty() && text.length() <= LONGEST_TEXT) {
            texts.add(text);
            if (text.length() == 1) {
                characters.add(text.charAt(0));
            } else if (NumberTypes.isNumber(text)) {
                add(NumberTypes.decimal(text)); // As in new BigDecimal("9.99").
            }
        } else if (position != null && Math.abs(position.scale()) < LARGEST_EXPONENT) {
            (constant instanceof Number
                            ? numbers
                            : times.computeIfAbsent(constant.getClass(), unused -> new ArrayList<>()))
                    .add(position);
            if (constant instanceof Long code && code >= '\t' && code < Character.MIN_SURROGATE) {
                characters.add((char) code.longValue());
            }
        }
    }

    /** A text of the code, or one of its numbers written out. */
    String text(Random random) {
        return texts.isEmpty() || random.nextInt(8) == 0
                ? pick(numbers, random).round(MathContext.DECIMAL128).toPlainString()
                : pick(texts, random);
    }

    /** A character of the code or, less often, any printable ASCII one. */
    char character(Random random) {
        int kind = random.nextInt(8);
        if (kind == 0 && !texts.isEmpty()) {
            String text = pick(texts, random);
            return text.charAt(random.nextInt(text.length()));
        }
        return kind < 3 || characters.isEmpty()
                ? (char) (FIRST_PRINTABLE + random.nextInt(PRINTABLE))
                : pick(characters, random);
    }

    /** The position of a constant of this type, or else of a number. */
    BigDecimal position(Class<?> type, Random random) {
        return pick(times.getOrDefault(type, numbers), random);
    }

    static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
