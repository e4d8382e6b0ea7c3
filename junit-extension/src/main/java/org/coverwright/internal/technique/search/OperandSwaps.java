package org.coverwright.internal.technique.search;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.NumberTypes;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.structure.model.CodeRelation;

/**
 * Looks for an operand of a comparison within a part of the input, and puts there what the other operand asks for. This
 * settles most tests of texts, characters and constants in one run, however unlikely they are to hold by chance.
 */
final class OperandSwaps {
    private static final int MOST_PLACES = 4;

    private final PartDomain domain;
    private final Value value;
    private final BranchDistance seen;
    // Making a value costs more than a run, and often only one of these is tried.
    private final List<Supplier<Optional<Value>>> swaps = new ArrayList<>();

    private OperandSwaps(PartDomain domain, Value value, BranchDistance seen) {
        this.domain = domain;
        this.value = value;
        this.seen = seen;
    }

    /** The values for a part that may turn the comparison, where the part shows one of the operands. */
    static OperandSwaps of(PartDomain domain, Value value, BranchDistance seen) {
        var found = new OperandSwaps(domain, value, seen);
        if (seen.right() instanceof TextFormat format) {
            if (!seen.holds() && value.sample() instanceof String text && seen.left() instanceof String part) {
                format.samples().forEach(sample -> found.replace(text, part, sample));
            }
        } else if (seen.left() != null && seen.right() != null) {
            found.swap(seen.left(), seen.right(), seen.sideOfOtherOutcome());
            found.swap(seen.right(), seen.left(), -seen.sideOfOtherOutcome());
        }
        return found;
    }

    /** Guesses for a text that the code has changed beyond recognition before comparing it. */
    static OperandSwaps blind(PartDomain domain, Value value, BranchDistance seen) {
        var found = new OperandSwaps(domain, value, seen);
        if (value.sample() instanceof String text
                && seen.left() instanceof String left
                && seen.right() instanceof String right
                && !seen.holds()) {
            for (String wanted : List.of(right, left)) {
                found.add(wanted);
                found.add(text + wanted);
                found.add(wanted + text);
            }
            found.shiftFirstMismatch(text, left, right);
            found.shiftFirstMismatch(text, right, left);
        } else if (seen.right() instanceof TextFormat format && !seen.holds() && value.sample() instanceof String) {
            format.samples().forEach(found::add);
        }
        return found;
    }

    List<Value> all() {
        return swaps.stream().flatMap(swap -> swap.get().stream()).toList();
    }

    Optional<Value> any(Random random) {
        return swaps.isEmpty()
                ? Optional.empty()
                : ConstantPool.pick(swaps, random).get();
    }

    private void swap(Object own, Object other, int side) {
        Object sample = value.sample();
        if (sample instanceof String text && own instanceof String part && other instanceof String wanted) {
            swapText(text, part, wanted, side);
        } else if (sample instanceof String text && own instanceof Long code && other instanceof Long wanted) {
            swapCharacter(text, code, wanted + side);
            replace(text, code.toString(), Long.toString(wanted + side));
        } else if (sample instanceof String text && own instanceof Enum<?> from && other instanceof Enum<?> to) {
            replace(text, from.name(), to.name());
        } else if (sample instanceof String text && own instanceof Number && other instanceof Number) {
            swapNumber(text, own, other, side);
        } else if (own instanceof String part && other instanceof String wanted && domain.isOrdered()) {
            if (part.equals(value.label()) && NumberTypes.isNumber(wanted)) {
                swaps.add(() -> Optional.of(domain.at(NumberTypes.decimal(wanted))));
            }
        } else if (ValueLabels.isPlain(sample) && own.equals(BranchDistance.plain(sample))) {
            if (side == 0) {
                swaps.add(() -> domain.of(other));
            }
            BigDecimal position = BranchDistance.positionOf(other);
            if (position != null && domain.isOrdered()) {
                swaps.add(() -> Optional.of(domain.at(position.add(domain.unit().multiply(BigDecimal.valueOf(side))))));
            }
        }
    }

    private void swapNumber(String text, Object own, Object other, int side) {
        BigDecimal from = BranchDistance.positionOf(own);
        BigDecimal to = BranchDistance.positionOf(other);
        if (from != null && to != null && NumberTypes.isNumber(text)) {
            add(to.add(BigDecimal.valueOf(side))
                    .round(MathContext.DECIMAL64)
                    .stripTrailingZeros()
                    .toString());
        }
    }

    private void swapCharacter(String text, long own, long wanted) {
        if (own >= 0 && own <= Character.MAX_VALUE && wanted >= 0 && wanted <= Character.MAX_VALUE) {
            replace(text, String.valueOf((char) own), String.valueOf((char) wanted));
        }
    }

    private void swapText(String text, String part, String wanted, int side) {
        boolean isLeft = part.equals(seen.left());
        switch (seen.relation()) {
            case STARTS_WITH, ENDS_WITH, CONTAINS -> {
                if (seen.holds()) {
                    replace(text, part, isLeft ? part.replace(wanted, "") : part + '#');
                    return;
                }
                if (isLeft && seen.relation() != CodeRelation.STARTS_WITH) {
                    replace(text, part, part + wanted);
                    replace(text, part, part.substring(0, Math.max(0, part.length() - wanted.length())) + wanted);
                }
                if (isLeft && seen.relation() != CodeRelation.ENDS_WITH) {
                    replace(text, part, wanted + part);
                    replace(text, part, wanted + part.substring(Math.min(part.length(), wanted.length())));
                }
                if (isLeft && seen.relation() == CodeRelation.CONTAINS) {
                    int middle = part.length() / 2;
                    replace(text, part, part.substring(0, middle) + wanted + part.substring(middle));
                }
                replace(text, part, wanted);
            }
            default -> {
                String shorter = wanted.substring(0, Math.max(0, wanted.length() - 1));
                replace(text, part, side == 0 ? wanted : side > 0 ? wanted + 'a' : shorter);
            }
        }
    }

    /** Replaces the part in its first few places and in its last, whatever its case, since the code may have changed that. */
    private void replace(String text, String part, String wanted) {
        var places = new ArrayList<Integer>();
        for (int at = 0; at + part.length() <= text.length(); at++) {
            if (text.regionMatches(true, at, part, 0, part.length())) {
                if (places.size() == MOST_PLACES) {
                    places.remove(MOST_PLACES - 1);
                }
                places.add(at);
            }
        }
        places.forEach(at -> add(text.substring(0, at) + wanted + text.substring(at + part.length())));
    }

    /** Moves single characters as far as the first wrong one is off, which undoes a shift or a change of order. */
    private void shiftFirstMismatch(String text, String own, String wanted) {
        int at = Arrays.mismatch(own.toCharArray(), wanted.toCharArray());
        if (at < 0 || at >= Math.min(own.length(), wanted.length())) {
            add(domain.resized(text, Math.max(0, text.length() + wanted.length() - own.length())));
            return;
        }
        swapCharacter(text, own.charAt(at), wanted.charAt(at));
        for (int place : new int[] {at, text.length() - 1 - at, text.length() - own.length() + at}) {
            if (place >= 0 && place < text.length()) {
                char moved = (char) (text.charAt(place) + wanted.charAt(at) - own.charAt(at));
                add(text.substring(0, place) + moved + text.substring(place + 1));
            }
        }
    }

    private void add(String text) {
        swaps.add(() -> domain.ofText(text));
    }
}
