package org.coverwright.internal.model.solver;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/** How a condition uses each parameter. That decides which unordered values, such as texts, a search must try. */
final class ParameterMentions {
    private final BitSet read;
    private final BitSet readItself = new BitSet();
    private final BitSet opaque = new BitSet();
    private final BitSet nullable = new BitSet();
    private final Set<Object> constants = new LinkedHashSet<>();
    private Rational largestNumber = Rational.ZERO;
    private boolean measuresLengths;
    private int comparedPairs;

    ParameterMentions(Term condition) {
        read = condition.variables();
        var open = new ArrayDeque<>(List.of(condition));
        while (!open.isEmpty()) {
            Term term = open.pop();
            note(term);
            if (!(term instanceof Term.LengthOf)) {
                open.addAll(term.children());
            }
        }
    }

    private void note(Term term) {
        if (term instanceof Term.Variable variable) {
            readItself.set(variable.index());
        } else if (term instanceof Term.Opaque call) {
            call.reads().forEach(opaque::set);
        } else if (term instanceof Term.LengthOf) {
            measuresLengths = true;
        } else if (term instanceof Term.Constant constant) {
            noteDatum(constant.datum());
        } else if (term instanceof Term.In in && in.set() instanceof MemberSet members) {
            members.named().forEach(this::noteDatum);
            if (members.named().contains(null)) {
                nullable.or(in.variables());
            }
        } else if (term instanceof Term.In in && in.set() instanceof IntervalSet intervals) {
            intervals
                    .parts()
                    .forEach(part -> Stream.of(part.lower(), part.upper()).forEach(this::noteDatum));
        } else if (term instanceof Term.Comparison comparison) {
            if (comparison.children().contains(new Term.Constant(null))) {
                nullable.or(comparison.variables());
            }
            if (comparison.left() instanceof Term.Variable left
                    && left.type().scale() == null
                    && comparison.right() instanceof Term.Variable) {
                comparedPairs++;
            }
        }
    }

    private void noteDatum(@Nullable Object datum) {
        if (datum instanceof Rational number) {
            largestNumber = Collections.max(List.of(largestNumber, number.abs()));
        } else if (datum != null) {
            constants.add(datum);
        }
    }

    boolean reads(int index) {
        return read.get(index);
    }

    /** Whether the condition reads the parameter's value, and not only its length. */
    boolean readsItself(int index) {
        return readItself.get(index) || opaque.get(index);
    }

    boolean isOpaque(int index) {
        return opaque.get(index);
    }

    boolean comparesToNull(int index) {
        return nullable.get(index);
    }

    /** The unordered constants in the condition. */
    Set<Object> constants() {
        return constants;
    }

    Rational largestNumber() {
        return largestNumber;
    }

    boolean measuresLengths() {
        return measuresLengths;
    }

    /** The number of comparisons between two unordered parameters. */
    int comparedPairs() {
        return comparedPairs;
    }
}
