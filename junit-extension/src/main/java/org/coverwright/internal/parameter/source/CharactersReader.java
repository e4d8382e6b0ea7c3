package org.coverwright.internal.parameter.source;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.Characters;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.DrawableTexts;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.TextAlphabet;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.parameter.DomainReader;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.util.DisplayText;

/** Reads {@link Characters}, which stands alone or narrows the texts that something else declares. */
public final class CharactersReader implements DomainReader<Characters> {

    private static final Pattern RANGE = Pattern.compile("[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]");
    private static final int FEWEST_SAMPLES = 3;
    private static final int DRAWS = 20;

    /** The domain that {@link #narrowed} starts from where nothing else declares one. */
    @Override
    public Domain read(Characters annotation, ValueSlot slot, DomainContext context) {
        TextAlphabet alphabet = alphabetOf(annotation, slot);
        return isCharacter(slot)
                ? new Domain.Listed(alphabet.units()
                        .chars()
                        .mapToObj(unit -> ValueLabels.constant((char) unit))
                        .toList())
                : context.sized(slot, IntervalSet.of(Interval.ALL));
    }

    private static boolean isCharacter(ValueSlot slot) {
        return slot.type() == char.class || slot.type() == Character.class;
    }

    /** Those of the domain's texts that have no other characters. */
    static Domain narrowed(Domain domain, Characters annotation, ValueSlot slot) {
        TextAlphabet alphabet = alphabetOf(annotation, slot);
        if (domain instanceof RangedDomain lengths && !isCharacter(slot)) {
            RangedDomain limited = alphabet.limiting(lengths);
            if (!lengths.extras()
                    .others()
                    .admits(String.valueOf(limited.nominalValue().sample()))
                    .orElse(false)) {
                throw slot.place().error("its constraints refuse an ordinary text of its @Characters", "Add a letter.");
            }
            return limited;
        } else if (domain instanceof Domain.Listed listed && listed.others() instanceof DrawableTexts language) {
            return narrowed(listed, language.within(alphabet), alphabet, slot);
        } else if (domain instanceof Domain.Listed listed
                && listed.values().stream().allMatch(value -> !value.valid() || isSpelt(value, alphabet))) {
            return listed.isSampled() ? listed.standingFor(alphabet.limiting(listed.others())) : listed;
        }
        throw slot.place()
                .error(
                        "its other annotations give it values that have other characters than its @Characters",
                        "Remove @Characters, or list values that keep to it.");
    }

    /** The samples that the alphabet spells, and derived ones if too few of those are valid. */
    private static Domain narrowed(
            Domain.Listed samples, DrawableTexts language, TextAlphabet alphabet, ValueSlot slot) {
        var kept = new LinkedHashMap<String, Value>();
        samples.values().stream()
                .filter(value -> isSpelt(value, alphabet))
                .forEach(value -> kept.put(value.key(), value));
        Function<Random, Optional<String>> sampler = language.sampler();
        var random = new Random(0);
        for (int draw = 0; draw < DRAWS && validTexts(kept.values().stream()) < FEWEST_SAMPLES; draw++) {
            sampler.apply(random).map(ValueLabels::constant).ifPresent(value -> kept.putIfAbsent(value.key(), value));
        }
        if (validTexts(kept.values().stream()) == 0) {
            throw slot.place()
                    .error(
                            "no valid text was found that has only its @Characters",
                            "Add those that its pattern needs.");
        }
        return new Domain.Listed(List.copyOf(kept.values())).standingFor(language);
    }

    private static long validTexts(Stream<Value> values) {
        return values.filter(value -> value.valid() && value.sample() != null).count();
    }

    private static boolean isSpelt(Value value, TextAlphabet alphabet) {
        Object sample = value.sample();
        return sample == null || alphabet.spells(sample.toString());
    }

    private static TextAlphabet alphabetOf(Characters annotation, ValueSlot slot) {
        if (slot.type() != String.class && slot.type() != CharSequence.class && !isCharacter(slot)) {
            throw slot.place()
                    .error(
                            "@Characters needs a String or a char, not "
                                    + slot.type().getSimpleName(),
                            "For a container's elements, write List<@Characters(...) String>.");
        }
        for (Matcher range = RANGE.matcher(annotation.value()); range.find(); ) {
            if (range.group().charAt(2) - range.group().charAt(0) > 1) {
                throw slot.place()
                        .error(
                                DisplayText.quote(range.group()) + " looks like a range, and @Characters has none",
                                "Write each character, and a hyphen last. For ranges, use @Matching(regex = ...).");
            }
        }
        var alphabet = new TextAlphabet(annotation.value().codePoints());
        if (isCharacter(slot) && alphabet.units().length() < alphabet.points().size()) {
            throw slot.place().error("a char cannot hold all of its @Characters", "Take a String.");
        } else if (alphabet.units().isEmpty()) {
            throw slot.place()
                    .error(
                            annotation.value().isEmpty()
                                    ? "its @Characters is empty"
                                    : "each of its @Characters has a length of 2, so they make no text of an odd length",
                            "Add a character such as a.");
        }
        return alphabet;
    }
}
