package org.coverwright.internal.analysis.gap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.Term;

/**
 * Finds valid values that represent all others of a parameter: every valid value has one here that is in the same class
 * and behaves alike under every rule.
 */
final class RepresentativeValues {
    private RepresentativeValues() {}

    /**
     * The representatives, or an empty list if they cannot be found or would be more than {@code most}.
     *
     * @param boundaries values that must be among the representatives, because they are items
     */
    static List<Value> of(InputModel model, int parameter, List<Value> boundaries, int most) {
        Domain domain = model.parameters().get(parameter).domain();
        if (!(domain instanceof RangedDomain range)) {
            // Samples of a grammar say nothing of how a rule treats its other texts.
            return domain instanceof Domain.Listed listed && listed.others().equals(ValidityTest.NONE)
                    ? listed.values().stream().filter(Value::valid).toList()
                    : List.of();
        }
        var cuts = new TreeSet<Rational>();
        Set<Rational> positions =
                addCuts(model.valid(), parameter, cuts) ? around(cuts, range.stepped()) : everyPosition(range, most);
        var values = new LinkedHashMap<String, Value>();
        Stream.of(positions.stream().map(range::valueAt), range.extras().values().stream(), boundaries.stream())
                .flatMap(some -> some)
                .filter(Value::valid)
                .forEach(value -> values.putIfAbsent(value.key(), value));
        return positions.isEmpty() ? List.of() : List.copyOf(values.values());
    }

    /** Collects the constants that the parameter is compared with. False if the term uses it in any other way. */
    private static boolean addCuts(Term term, int parameter, Set<Rational> cuts) {
        if (!term.variables().get(parameter)) {
            return true;
        } else if (term instanceof Term.Comparison comparison) {
            return addCut(comparison.left(), comparison.right(), cuts)
                    || addCut(comparison.right(), comparison.left(), cuts);
        } else if (term instanceof Term.In in && isPosition(in.operand()) && in.set() instanceof IntervalSet set) {
            cuts.addAll(set.ends());
            return true;
        }
        return (term instanceof Term.And || term instanceof Term.Or || term instanceof Term.Not)
                && term.children().stream().allMatch(child -> addCuts(child, parameter, cuts));
    }

    private static boolean addCut(Term side, Term other, Set<Rational> cuts) {
        if (isPosition(side) && other instanceof Term.Constant constant && constant.datum() instanceof Rational cut) {
            cuts.add(cut);
            return true;
        }
        return false;
    }

    private static boolean isPosition(Term term) {
        return term instanceof Term.LengthOf
                || (term instanceof Term.Variable variable && variable.type().scale() != null);
    }

    /** Each cut and each end of a class, with its neighbours, so that every stretch between them has a member. */
    private static Set<Rational> around(Set<Rational> cuts, RangedDomain range) {
        var ends = new TreeSet<>(cuts);
        ends.addAll(range.valid().ends());
        range.partitions().forEach(each -> ends.addAll(((IntervalSet) each.members()).ends()));
        ValueGrid grid = range.scale().grid();
        List<Interval> stretches = range.stretches();
        return ends.stream()
                .flatMap(end -> Stream.of(grid.floor(end, true), grid.floor(end, false), grid.ceiling(end, true)))
                .filter(at -> at != null && stretches.stream().anyMatch(stretch -> stretch.contains(at)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Set<Rational> everyPosition(RangedDomain range, int most) {
        if (!(range.scale().grid() instanceof ValueGrid.Steps) || range.scale().dimension() == ScaleDimension.SIZE) {
            return Set.of();
        }
        var positions = new TreeSet<Rational>();
        for (Interval stretch : range.stretches()) {
            if (stretch.lower() == null) {
                return Set.of();
            }
            for (Rational at = stretch.lower(); at != null && stretch.contains(at); at = range.neighbour(at, true)) {
                positions.add(at);
                if (positions.size() > most) {
                    return Set.of();
                }
            }
        }
        return positions;
    }
}
