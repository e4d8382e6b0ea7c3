package org.coverwright.internal.model.domain;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The characters of which a parameter's texts are made. A text with any other is neither valid nor invalid: it is not tried. */
public final class TextAlphabet {

    private final List<Integer> points;
    private final Set<Integer> members;

    private record AlphabetTest(TextAlphabet alphabet, ValidityTest rest) implements ValidityTest {
        @Override
        public Optional<Boolean> admits(Object instance) {
            return alphabet.spells(instance.toString()) ? rest.admits(instance) : Optional.empty();
        }
    }

    /** @param codePoints in any order, and repeated or not */
    public TextAlphabet(IntStream codePoints) {
        this.points = codePoints
                .distinct()
                .boxed()
                .sorted(Comparator.comparingInt(TextAlphabet::oddity).thenComparing(Comparator.naturalOrder()))
                .toList();
        this.members = Set.copyOf(points);
    }

    /** How far a character is from being an ordinary one: a small letter, a capital, a digit, punctuation, and so on. */
    private static int oddity(int point) {
        if (point <= ' ' || point > '~') {
            return !Character.isBmpCodePoint(point) ? 6 : point <= ' ' ? 5 : 4;
        }
        return Character.isLowerCase(point) ? 0 : Character.isUpperCase(point) ? 1 : Character.isDigit(point) ? 2 : 3;
    }

    /** The alphabet to which a domain's texts are {@linkplain #limiting limited}, if they are. */
    public static Optional<TextAlphabet> of(Domain domain) {
        ValidityTest test = domain instanceof RangedDomain range
                ? range.extras().others()
                : domain instanceof Domain.Listed listed ? listed.others() : ValidityTest.NONE;
        return (test instanceof DrawableTexts texts ? texts.validity() : test) instanceof AlphabetTest limited
                ? Optional.of(limited.alphabet())
                : Optional.empty();
    }

    /** The code points, the most ordinary first. */
    public List<Integer> points() {
        return points;
    }

    /** Those of the characters that are one UTF-16 unit long, the most ordinary first. */
    public String units() {
        var units = new StringBuilder();
        points.stream().filter(Character::isBmpCodePoint).forEach(units::appendCodePoint);
        return units.toString();
    }

    public boolean contains(int point) {
        return members.contains(point);
    }

    /** Whether the text has no other characters. */
    public boolean spells(String text) {
        return text.codePoints().allMatch(members::contains);
    }

    /** The test that judges only the texts that the alphabet spells. */
    public ValidityTest limiting(ValidityTest test) {
        return new AlphabetTest(this, test);
    }

    /** The range of lengths whose texts are made of this alphabet, which must have some {@link #units}. */
    public RangedDomain limiting(RangedDomain lengths) {
        String units = units();
        return lengths.withScale(lengths.scale().withInstance(at -> {
                    int length = (int) at.toLong();
                    return units.repeat(length / units.length() + 1).substring(0, length);
                }))
                .withExtras(lengths.extras().requiring(limiting(lengths.extras().others())));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextAlphabet that && points.equals(that.points);
    }

    @Override
    public int hashCode() {
        return points.size();
    }
}
