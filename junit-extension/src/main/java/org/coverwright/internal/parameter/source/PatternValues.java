package org.coverwright.internal.parameter.source;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.DrawableTexts;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.technique.syntax.Grammar;
import org.coverwright.internal.technique.syntax.PatternDomain;
import org.coverwright.internal.technique.syntax.SentenceSampler;
import org.coverwright.internal.technique.syntax.format.RegexParser;

/** Derives texts from Bean Validation's {@code @Pattern} constraints. */
public final class PatternValues {
    private PatternValues() {}

    /**
     * The attributes of one of Bean Validation's {@code @Pattern} constraints.
     *
     * @param flags the constants of its {@code Flag}
     */
    public record PatternConstraint(String regexp, List<Enum<?>> flags) {}

    /**
     * The values, null aside, for a slot that must match all the patterns.
     *
     * @param lengths what the other constraints allow: one closed interval, or none
     * @param blankable false under {@code @NotBlank}
     */
    public static List<Value> ofPatterns(
            List<PatternConstraint> patterns, IntervalSet lengths, boolean blankable, ValueSlot slot) {
        requireText("@Pattern", slot);
        var place = new ModelLocation("@Pattern on " + slot.place());
        List<Grammar> grammars = patterns.stream()
                .map(pattern -> RegexParser.grammar(pattern.regexp(), flags(pattern.flags(), place), place))
                .toList();
        Interval allowed = lengths.parts().stream()
                .findFirst()
                .orElseThrow(() -> slot.place().error("its constraints allow no length", "Loosen one of them."));
        int shortest = allowed.lower() == null ? 0 : (int) allowed.lower().toLong();
        int longest = allowed.upper() == null
                ? Integer.MAX_VALUE
                : (int) allowed.upper().toLong();
        List<Value> values = PatternDomain.of(grammars, shortest, longest).values();
        return blankable
                ? values
                : values.stream().flatMap(PatternValues::unlessBlank).toList();
    }

    /** What draws texts from the pattern. Empty for one that cannot be turned into a grammar. */
    static Optional<DrawableTexts.TextSource> samplerOf(PatternConstraint pattern, ModelLocation place) {
        try {
            Grammar grammar = RegexParser.grammar(pattern.regexp(), flags(pattern.flags(), place), place);
            return Optional.of(new SentenceSampler(grammar, grammar.first().name()));
        } catch (ModelException underivable) {
            return Optional.empty();
        }
    }

    private static int flags(List<Enum<?>> flagNames, ModelLocation place) {
        int flags = 0;
        for (Enum<?> flag : flagNames) {
            flags |= switch (flag.name()) {
                case "CASE_INSENSITIVE" -> Pattern.CASE_INSENSITIVE;
                case "DOTALL" -> Pattern.DOTALL;
                case "UNIX_LINES" -> Pattern.UNIX_LINES;
                default ->
                    throw place.error(
                            "the flag " + flag.name() + " cannot be turned into a grammar",
                            "Write the pattern without it.");
            };
        }
        return flags;
    }

    /** Validators differ on whether control characters and Unicode's spaces are blank, so such a text is not used. */
    private static Stream<Value> unlessBlank(Value value) {
        var text = (String) requireNonNull(value.sample());
        return text.isBlank() == text.trim().isEmpty()
                ? Stream.of(value.withValidity(value.valid() && !text.isBlank()))
                : Stream.empty();
    }

    public static void requireText(String annotation, ValueSlot slot) {
        if (slot.type() != String.class && slot.type() != CharSequence.class) {
            throw slot.place()
                    .error(
                            annotation + " needs a String, not " + slot.type().getSimpleName(),
                            "Take the text as a String, and convert it in the test.");
        }
    }
}
