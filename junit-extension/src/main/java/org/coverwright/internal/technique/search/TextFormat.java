package org.coverwright.internal.technique.search;

import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.syntax.Grammar;
import org.coverwright.internal.technique.syntax.SentenceSampler;
import org.coverwright.internal.technique.syntax.format.RegexParser;
import org.jspecify.annotations.Nullable;

/** A regular expression that the code matches texts with, or that describes what one of its parsers takes. */
final class TextFormat {
    private static final int DRAWS = 24;
    private static final int SAMPLES = 6;
    private static final int MOST_READS = 20_000;
    private static final int READ_FLAGS = Pattern.CASE_INSENSITIVE | Pattern.DOTALL | Pattern.UNIX_LINES;

    private final Pattern pattern;
    private @Nullable List<String> samples;

    private TextFormat(Pattern pattern) {
        this.pattern = pattern;
    }

    /** @param operand a pattern, its text, or an enum whose constants' names are meant */
    static Optional<TextFormat> of(@Nullable Object operand) {
        if (operand instanceof Class<?> type && type.isEnum()) {
            return of(Stream.of(type.getDeclaredFields())
                    .filter(Field::isEnumConstant)
                    .map(field -> field.getName().replace("$", "\\$"))
                    .sorted()
                    .collect(Collectors.joining("|")));
        }
        try {
            return operand instanceof Pattern || operand instanceof String
                    ? Optional.of(new TextFormat(
                            operand instanceof Pattern given ? given : Pattern.compile(operand.toString())))
                    : Optional.empty();
        } catch (PatternSyntaxException thrownByTheCodeToo) {
            return Optional.empty();
        }
    }

    /** False too if matching takes long, as it may where the code itself only looks for the pattern within the text. */
    boolean matches(String text) {
        try {
            return pattern.matcher(new RationedText(text)).matches();
        } catch (IllegalStateException | StackOverflowError tooLong) {
            return false;
        }
    }

    /** A few texts that match, the shortest first. There are none if no grammar can be made of the pattern. */
    List<String> samples() {
        if (samples == null) {
            samples = draw();
        }
        return samples;
    }

    private List<String> draw() {
        try {
            Grammar grammar = RegexParser.grammar(
                    pattern.pattern(), pattern.flags() & READ_FLAGS, new ModelLocation("a pattern in the code"));
            var sampler = new SentenceSampler(grammar, grammar.first().name());
            var random = new Random(pattern.pattern().hashCode());
            List<String> drawn = Stream.generate(() -> sampler.draw(random))
                    .limit(DRAWS)
                    .filter(this::matches)
                    .distinct()
                    .sorted(Comparator.comparingInt(String::length))
                    .toList();
            // Every other one, so that the longer forms are among them.
            int stride = drawn.size() > 2 * SAMPLES ? 2 : 1;
            return IntStream.range(0, Math.min(SAMPLES, drawn.size()))
                    .mapToObj(i -> drawn.get(i * stride))
                    .toList();
        } catch (ModelException underivable) {
            return List.of();
        }
    }

    /** Throws once it has been read too often. */
    private static final class RationedText implements CharSequence {
        private final String text;
        private int reads;

        RationedText(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++reads > MOST_READS) {
                throw new IllegalStateException();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
