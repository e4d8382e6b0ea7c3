package org.coverwright.internal.parameter.source;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.DrawableTexts;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.RangeParser;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.PartScope;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.source.PatternValues.PatternConstraint;
import org.coverwright.internal.parameter.validation.CandidateTexts;
import org.coverwright.internal.parameter.validation.ConstraintBounds;
import org.coverwright.internal.parameter.validation.ConstraintJudge;
import org.coverwright.internal.parameter.validation.ConstraintKind;
import org.coverwright.internal.parameter.validation.EmailAddresses;
import org.coverwright.internal.parameter.validation.ValueConstraint;
import org.coverwright.internal.parameter.validation.WebAddresses;
import org.jspecify.annotations.Nullable;

/** Derives the texts for a string whose constraints speak of more than its length. Each constraint offers candidates. */
final class ConstrainedTexts {
    private static final Set<ConstraintKind> OF_LENGTH = Set.of(
            ConstraintKind.NOT_NULL,
            ConstraintKind.SIZE,
            ConstraintKind.LENGTH,
            ConstraintKind.NOT_EMPTY,
            ConstraintKind.NOT_BLANK);
    private static final int LONGEST_SOUGHT = 10_000;
    private static final String PLAIN_URL = "(https?|ftp)://[a-z0-9.-]+(:[0-9]{1,4})?(/[a-zA-Z0-9._/-]*)?";

    private final ValueSlot slot;
    private final ConstraintJudge judge;
    private final IntervalSet lengths;
    private final boolean isNarrowed;

    /** @param narrowed the lengths that an {@code @Input} gives; null if none does */
    ConstrainedTexts(ValueSlot slot, ConstraintJudge judge, IntervalSet allowed, @Nullable RangedDomain narrowed) {
        this.slot = slot;
        this.judge = judge;
        this.lengths = narrowed == null ? allowed : allowed.intersect(narrowed.valid());
        this.isNarrowed = narrowed != null;
    }

    /** Whether a text's length does not settle its validity, so that its values must be listed. */
    static boolean areListed(ConstraintJudge judge) {
        return !judge.constraints().stream().allMatch(constraint -> OF_LENGTH.contains(constraint.kind()));
    }

    Domain domain(JudgedValues judged) {
        boolean onlyPatterns = judge.constraints().stream()
                .allMatch(each -> each.kind() == ConstraintKind.PATTERN || OF_LENGTH.contains(each.kind()));
        if (onlyPatterns && !isNarrowed) {
            return drawable(judged.with(ofPatternsAlone()).among(List.of(), Stream.empty()), List.of());
        }
        var wanted = new ArrayList<String>();
        var forms = new ArrayList<PatternConstraint>();
        for (ValueConstraint constraint : judge.known()) {
            if (constraint.kind() == ConstraintKind.EMAIL) {
                wanted.addAll(EmailAddresses.EXAMPLES);
                edgeLengths().forEach(length -> EmailAddresses.ofLength(length).ifPresent(wanted::add));
                forms.add(new PatternConstraint(EmailAddresses.PLAIN, List.of()));
            } else if (constraint.kind() == ConstraintKind.URL) {
                List<String> examples = WebAddresses.examples(constraint);
                wanted.addAll(examples);
                edgeLengths().forEach(length -> wanted.add(CandidateTexts.fitted(examples.get(0), "a", length)));
                forms.add(new PatternConstraint(PLAIN_URL, List.of()));
            }
        }
        if (judge.known().stream().anyMatch(constraint -> constraint.kind().isOfNumber())) {
            wanted.addAll(numbers());
            forms.add(new PatternConstraint("-?[0-9]+(\\.[0-9]+)?", List.of()));
        }
        wanted.addAll(matching(forms));
        List<String> reserve = CandidateTexts.forCode(judge.coded());
        if (forms.isEmpty() && patterns().isEmpty()) {
            wanted.addAll(passingAtEachLength(reserve));
        }
        if (!lengths.contains(Rational.ZERO)
                || !judge.coded().isEmpty()
                || judge.admits("").isPresent()) {
            wanted.add("");
        }
        if (isNeverBlank()) {
            wanted.add(" "
                    .repeat(edgeLengths()
                            .filter(length -> length > 0 && lengths.contains(Rational.of(length)))
                            .findFirst()
                            .orElse(1)));
        }
        Domain.Listed listed = judged.among(
                wanted.stream().map(ValueLabels::constant).toList(),
                Stream.concat(
                                reserve.stream(),
                                judge.coded().isEmpty() ? Stream.empty() : CandidateTexts.withCheckDigits())
                        .map(ValueLabels::constant));
        return drawable(listed, forms);
    }

    /** The domain, from which random testing can derive further texts if a pattern or a form says what they look like. */
    private Domain drawable(Domain.Listed listed, List<PatternConstraint> forms) {
        List<PatternConstraint> all =
                Stream.concat(patterns().stream(), forms.stream()).toList();
        return all.isEmpty()
                ? listed
                : listed.standingFor(new DrawableTexts(
                        listed.others(),
                        () -> all.stream()
                                .flatMap(each -> PatternValues.samplerOf(each, slot.place()).stream())
                                .toList()));
    }

    private List<Value> ofPatternsAlone() {
        try {
            return PatternValues.ofPatterns(patterns(), lengths, !isNeverBlank(), slot);
        } catch (ModelException e) {
            throw e.withRemedy(
                    "Mend the constraints if they are at fault. Otherwise give the values on the test's parameter: "
                            + PartScope.of(slot.element()).inputToAdd() + ".");
        }
    }

    private boolean isNeverBlank() {
        return judge.known().stream().anyMatch(constraint -> constraint.kind() == ConstraintKind.NOT_BLANK);
    }

    /** Those of {@code @Pattern} and {@code @Email}, less the default that takes any line of text. */
    private List<PatternConstraint> patterns() {
        return judge.known().stream()
                .filter(each -> each.kind() == ConstraintKind.PATTERN || each.kind() == ConstraintKind.EMAIL)
                .filter(each ->
                        each.name().equals("Pattern") || !each.text("regexp").equals(".*"))
                .map(each -> new PatternConstraint(each.text("regexp"), List.of((Enum<?>[]) each.attribute("flags"))))
                .toList();
    }

    /** Texts derived from the patterns together with the forms that the other constraints ask for, and from the patterns alone. */
    private List<String> matching(List<PatternConstraint> forms) {
        List<PatternConstraint> patterns = patterns();
        if (patterns.isEmpty()) {
            return List.of();
        }
        Stream<Value> alone = derivedFrom(patterns);
        Stream<Value> texts = forms.isEmpty()
                ? alone
                : Stream.concat(
                        derivedFrom(
                                Stream.concat(patterns.stream(), forms.stream()).toList()),
                        alone.filter(Value::valid).limit(2));
        return texts.map(value -> String.valueOf(value.sample())).toList();
    }

    /** If the patterns yield nothing, the other candidates may still pass; and if none does, that is the error. */
    private Stream<Value> derivedFrom(List<PatternConstraint> patterns) {
        try {
            return PatternValues.ofPatterns(patterns, lengths, true, slot).stream();
        } catch (ModelException underivable) {
            return Stream.empty();
        }
    }

    /** Each end of the allowed lengths, and the length just beyond it. */
    private Stream<Integer> edgeLengths() {
        return lengths.ends().stream()
                .flatMap(end -> LongStream.of(end.toLong(), end.toLong() - 1, end.toLong() + 1)
                        .boxed())
                .filter(length -> length >= 0 && length <= LONGEST_SOUGHT)
                .filter(length ->
                        lengths.ends().contains(Rational.of(length)) || !lengths.contains(Rational.of(length)))
                .map(Long::intValue)
                .distinct();
    }

    /** The first candidate that passes, and for each edge of the length a text that only the length could refuse. */
    private List<String> passingAtEachLength(List<String> candidates) {
        var texts = new ArrayList<String>();
        candidates.stream()
                .filter(text -> judge.admits(text).orElse(false))
                .findFirst()
                .ifPresent(texts::add);
        edgeLengths().forEach(length -> {
            List<String> fitted = candidates.stream()
                    .map(text -> CandidateTexts.fitted(text, text, length))
                    .toList();
            texts.add(fitted.stream().filter(this::passesCode).findFirst().orElse(fitted.get(0)));
        });
        return texts;
    }

    private boolean passesCode(String text) {
        return judge.judge(text, "").breaches().stream()
                .noneMatch(breach -> judge.coded().contains(breach.constraint()));
    }

    /** The numbers at the constraints' bounds, in as many decimals as those are written with, and a text that is no number. */
    private List<String> numbers() {
        IntervalSet valid = judge.known().stream()
                .flatMap(constraint -> ConstraintBounds.ofValue(constraint, slot.type()).stream())
                .map(IntervalSet::of)
                .reduce(IntervalSet.of(Interval.ALL), IntervalSet::intersect);
        Optional<Integer> decimals = judge.known().stream()
                .filter(constraint -> constraint.kind() == ConstraintKind.DIGITS)
                .map(digits -> (int) digits.number("fraction"))
                .min(Integer::compare);
        int places = decimals.orElseGet(() -> valid.ends().stream()
                .map(end -> end.toDecimal().stripTrailingZeros().scale())
                .reduce(0, Math::max));
        RangedDomain range = RangeParser.toDecimalPlaces(ValueTypes.of(BigDecimal.class), valid, places, slot.place());
        var texts = new ArrayList<String>();
        if (!range.stretches().isEmpty()) {
            BigDecimal nominal = (BigDecimal) range.scale().instance().apply(range.nominal());
            texts.add(nominal.toPlainString());
            range.representatives().stream()
                    .flatMap(value -> Stream.ofNullable((BigDecimal) value.sample()))
                    .forEach(number -> texts.add(number.toPlainString()));
            texts.add(nominal.add(BigDecimal.ONE.movePointLeft(places + 1)).toPlainString());
            // Zeros in front change the length and not the number.
            String digits = nominal.abs().toPlainString();
            edgeLengths()
                    .forEach(length -> texts.add(
                            length < digits.length()
                                    ? "1".repeat(length)
                                    : "0".repeat(length - digits.length()) + digits));
        }
        texts.add("abc");
        return texts;
    }
}
