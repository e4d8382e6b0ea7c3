package org.coverwright.internal.technique.decision.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Looks for a further text of a pattern or a grammar, of which only samples are known. The samples take every
 * alternative, so the search joins the start of one sample to the end of another, and changes single characters.
 */
final class TextVariants {

    private static final int MOST_TRIES = 20_000;

    private final Predicate<String> wanted;
    private int tries;

    private TextVariants(Predicate<String> wanted) {
        this.wanted = wanted;
    }

    /** The first variant of the samples that is wanted, if the search comes upon one. */
    static Optional<String> find(List<String> samples, Predicate<String> wanted) {
        return new TextVariants(wanted).withOneChange(samples).or(() -> new TextVariants(wanted).joined(samples));
    }

    private Optional<String> withOneChange(List<String> samples) {
        for (String sample : samples) {
            for (int at = 0; at < sample.length() && tries < MOST_TRIES; at++) {
                char own = sample.charAt(at);
                // The character after the sample's own comes first, since it is most often in the same class.
                for (int other = ' ' - 1; other <= '~' && !Character.isSurrogate(own); other++) {
                    char changed = (char) (other < ' ' ? own + 1 : other);
                    String variant = sample.substring(0, at) + changed + sample.substring(at + 1);
                    if (isWanted(variant)) {
                        return Optional.of(variant);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Optional<String> joined(List<String> samples) {
        for (String first : samples) {
            for (String second : samples) {
                for (int end = 0; end <= first.length(); end++) {
                    for (int start = 0; start <= second.length() && tries < MOST_TRIES; start++) {
                        String variant = first.substring(0, end) + second.substring(start);
                        if (isWanted(variant)) {
                            return Optional.of(variant);
                        }
                    }
                }
            }
        }
        return Optional.empty();
    }

    private boolean isWanted(String variant) {
        tries++;
        return wanted.test(variant);
    }
}
