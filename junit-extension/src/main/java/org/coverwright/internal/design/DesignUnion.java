package org.coverwright.internal.design;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.util.DisplayText;

/** Joins the designs of several techniques on one method: every case once, measured by every criterion. */
public final class DesignUnion {
    private static final int SHOWN_LISTS = 3;

    private DesignUnion() {}

    /** @param designs by their technique's name, in the order of the annotations; each has at least one case */
    public static Design union(Map<String, Design> designs, ModelLocation place) {
        if (designs.size() == 1) {
            return designs.values().iterator().next();
        }
        requireSameInputs(designs, place);
        var cases = new LinkedHashMap<String, Case>();
        var criteria = new ArrayList<Criterion>();
        var kinds = new HashSet<String>();
        var sketches = new ArrayList<FigureSketch>();
        designs.forEach((technique, design) -> {
            var names = new HashMap<String, String>();
            var overruled = new HashMap<String, Case>();
            // A search's own case is only its start, and it can start from those of the other techniques.
            for (Case own : design.extraRuns().search() == null ? design.cases() : List.<Case>of()) {
                completed(own, design, designs.values()).ifPresent(each -> {
                    cases.merge(each.id(), each, DesignUnion::stricter);
                    if (own.valid() && !each.valid() && own.inputs().size() == 1) {
                        overruled.put(each.id(), own);
                    }
                });
            }
            for (Criterion own : design.criteria()) {
                Criterion criterion = creditingOverruled(overruled, own);
                criteria.add(
                        kinds.add(criterion.kind())
                                ? criterion
                                : MappedCriterion.renamed(criterion.kind() + " of " + technique, criterion));
                names.put(criterion.kind(), criteria.get(criteria.size() - 1).kind());
            }
            design.sketches().forEach(sketch -> sketches.add(sketch.renaming(names)));
        });
        if (cases.isEmpty()) {
            throw place.error(
                    String.join(" and ", designs.keySet()) + " rule out all of each other's cases",
                    "Loosen one of the models.");
        }
        Design union = Design.of(List.copyOf(cases.values()), criteria).withOracle(combinedOracle(designs.values()));
        for (Design design : designs.values()) {
            union = union.withNotes(design.notes())
                    .withWarnings(design.warnings())
                    .withSuiteRules(design.suiteRules())
                    .withExtraRuns(withSoaksOnRemainingCases(design.extraRuns(), cases.keySet()));
        }
        return union.withSketches(sketches);
    }

    /**
     * An invalid case normally earns no coverage for valid values. A one-parameter case has nothing to mask, so it
     * still counts for the technique that made it when another technique marks it invalid.
     */
    private static Criterion creditingOverruled(Map<String, Case> overruled, Criterion criterion) {
        return overruled.isEmpty()
                ? criterion
                : new MappedCriterion(criterion.kind(), criterion, each -> overruled.getOrDefault(each.id(), each));
    }

    private static Oracle combinedOracle(Collection<Design> designs) {
        return designs.stream()
                .map(Design::oracle)
                .filter(oracle -> !oracle.equals(Oracle.NONE))
                .reduce((first, second) -> inputs -> first.complete(inputs).flatMap(second::complete))
                .orElse(Oracle.NONE);
    }

    /** Moves each soak whose case another model has ruled out to the first case that is left. */
    private static ExtraRuns withSoaksOnRemainingCases(ExtraRuns runs, Set<String> ids) {
        var soaks = new LinkedHashMap<String, Soak>();
        runs.soaks()
                .forEach((id, soak) ->
                        soaks.put(ids.contains(id) ? id : ids.iterator().next(), soak));
        return new ExtraRuns(runs.followUps(), soaks, runs.search());
    }

    @SuppressWarnings("ReferenceEquality")
    private static Optional<Case> completed(Case own, Design origin, Collection<Design> all) {
        Optional<Case> result = Optional.of(own);
        for (Design other : all) {
            if (other != origin) {
                result = result.flatMap(other.oracle()::complete);
            }
        }
        return result;
    }

    private static Case stricter(Case first, Case second) {
        return first.valid() && !second.valid() ? second : first;
    }

    private static void requireSameInputs(Map<String, Design> designs, ModelLocation place) {
        var inputs = new LinkedHashMap<Set<List<String>>, String>();
        designs.forEach((technique, design) -> inputs.putIfAbsent(design.inputNames(), technique));
        if (inputs.size() > 1) {
            String each = inputs.entrySet().stream()
                    .map(entry -> entry.getValue() + " supplies "
                            + entry.getKey().stream()
                                    .limit(SHOWN_LISTS)
                                    .map(DisplayText::list)
                                    .collect(Collectors.joining(" or ")))
                    .collect(Collectors.joining("; "));
            throw place.error(
                    "techniques on one method must supply the same parameters, but " + each,
                    "Declare the values of each parameter, or give each technique a method of its own.");
        }
    }
}
