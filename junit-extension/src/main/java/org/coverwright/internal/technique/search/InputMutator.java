package org.coverwright.internal.technique.search;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.technique.random.InputSpace;

/** Makes small random changes to an input, with values that the code or the input itself suggests. */
final class InputMutator {
    private static final int MOST_DOUBLINGS = 34;
    private static final int NARROW_DOUBLINGS = 7;
    private static final String ONE_OF_EACH_KIND = "01aA ";

    private final InputSpace space;
    private final List<PartDomain> domains;
    private final ConstantPool constants;
    private final Random random;

    InputMutator(InputSpace space, List<PartDomain> domains, ConstantPool constants, Random random) {
        this.space = space;
        this.domains = domains;
        this.constants = constants;
        this.random = random;
    }

    /**
     * Another value for a part. It may be invalid.
     *
     * @param related the parts of this input or another, from which to borrow
     */
    Optional<Value> mutate(InputSpace.InputPart part, List<InputSpace.InputPart> related) {
        PartDomain domain = domains.get(part.index());
        Object sample = part.value().sample();
        InputSpace.InputPart other = ConstantPool.pick(related, random);
        int kind = random.nextInt(16);
        if (kind == 0 || sample == null || (kind < 3 && !domain.named().isEmpty())) {
            return Optional.of(
                    domain.named().isEmpty() || random.nextBoolean()
                            ? space.drawnFor(part.index(), random)
                            : ConstantPool.pick(domain.named(), random));
        } else if (sample instanceof String text && domain.hasFreeText()) {
            return domain.ofText(mutate(text, other.value().sample() instanceof String borrowed ? borrowed : text));
        } else if (domain.isOrdered()) {
            BigDecimal position = domain.positionOf(part.value());
            return Optional.of(domain.at(mutate(position == null ? BigDecimal.ZERO : position, domain, other)));
        } else if (space.hasElements(part) && kind > 5) {
            return space.rearranged(part, random);
        } else if (domain.isSized()) {
            return resized(part, BigDecimal.valueOf(SizedDomains.sizeOf(sample) + random.nextInt(6) - 2L));
        }
        return Optional.of(domain.named().isEmpty() ? part.value() : ConstantPool.pick(domain.named(), random));
    }

    /** The text or the container at the nearest valid size. */
    Optional<Value> resized(InputSpace.InputPart part, BigDecimal wanted) {
        PartDomain domain = domains.get(part.index());
        int size = domain.nearestSize(wanted);
        if (part.value().sample() instanceof String text) {
            return domain.ofText(domain.resized(text, size));
        }
        return space.hasElements(part)
                ? space.resized(part, size, random)
                : Optional.of(domain.at(BigDecimal.valueOf(size)));
    }

    private BigDecimal mutate(BigDecimal position, PartDomain domain, InputSpace.InputPart other) {
        BigDecimal unit = domain.unit();
        BigDecimal nudge = unit.multiply(BigDecimal.valueOf(random.nextInt(4) > 0 ? 0 : random.nextInt(3) - 1));
        PartDomain theirs = domains.get(other.index());
        BigDecimal borrowed = theirs.isOrdered() ? theirs.positionOf(other.value()) : null;
        BigDecimal factor = BigDecimal.valueOf(2 + random.nextInt(9));
        return switch (random.nextInt(14)) {
            case 0, 1 -> constants.position(domain.type(), random).add(nudge);
            case 2 -> (borrowed == null ? BigDecimal.ZERO : borrowed).add(nudge);
            case 3 -> ConstantPool.pick(domain.ends(), random).add(nudge);
            case 4 -> position.negate();
            case 5 -> position.multiply(random.nextBoolean() ? factor : constants.position(Long.class, random));
            case 6 -> position.divide(factor, Math.max(position.scale(), 2), RoundingMode.DOWN);
            case 7 -> position.add(step(MOST_DOUBLINGS).multiply(unit));
            case 8 -> position.add(step(NARROW_DOUBLINGS).multiply(unit).movePointLeft(random.nextInt(4)));
            case 9 -> position.add(step(3).multiply(ConstantPool.pick(domain.strides(), random)));
            case 10 ->
                new BigDecimal(position.toBigInteger()
                        .flipBit(random.nextInt(random.nextBoolean() ? Integer.SIZE : Long.SIZE)));
            default -> position.add(step(NARROW_DOUBLINGS).multiply(unit));
        };
    }

    /** A whole number other than 0, of which each order of magnitude is as likely as any other. */
    private BigDecimal step(int doublings) {
        long size = 1 + ((random.nextLong() >>> 1) >>> (Long.SIZE - 1 - random.nextInt(doublings)));
        return BigDecimal.valueOf(random.nextBoolean() ? size : -size);
    }

    private String mutate(String text, String borrowed) {
        int at = random.nextInt(4) == 0 ? text.length() : random.nextInt(text.length() + 1);
        String head = text.substring(0, at);
        String tail = text.substring(at);
        String rest = tail.isEmpty() ? "" : tail.substring(1);
        return switch (random.nextInt(18)) {
            case 0, 1, 2, 3 -> head + constants.character(random) + tail;
            case 4, 5, 6 -> head + constants.character(random) + rest;
            case 7, 8 -> tail.isEmpty() ? head.substring(0, Math.max(0, at - 1)) : head + rest;
            case 9 -> random.nextBoolean() ? head : tail;
            case 10 -> random.nextInt(3) == 0 ? constants.text(random) : head + constants.text(random) + tail;
            case 11 -> head + borrowed.substring(random.nextInt(borrowed.length() + 1));
            case 12 -> random.nextBoolean() ? borrowed : head + borrowed + tail;
            case 13 -> head + head.substring(random.nextInt(at + 1)).repeat(1 + random.nextInt(3)) + tail;
            // Code that tests each character in turn needs them all to be of one kind.
            case 14 ->
                String.valueOf(ONE_OF_EACH_KIND.charAt(random.nextInt(ONE_OF_EACH_KIND.length())))
                        .repeat(text.length());
            case 15 ->
                head
                        + String.valueOf(at == 0 ? constants.character(random) : text.charAt(at - 1))
                                .repeat(tail.length());
            case 16 ->
                tail.isEmpty() ? head + (char) ('0' + random.nextInt(10)) : head + otherCase(tail.charAt(0)) + rest;
            default ->
                tail.isEmpty() ? head + ' ' : head + (char) Math.max(0, tail.charAt(0) + random.nextInt(7) - 3) + rest;
        };
    }

    /** Of ASCII letters only, since the cases of others depend on the JDK's version of Unicode. */
    private static char otherCase(char letter) {
        return letter < 128 && Character.isLetter(letter) ? (char) (letter ^ ' ') : letter;
    }
}
