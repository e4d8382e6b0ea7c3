package org.coverwright.internal.design;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.figure.FigureSketch;

/**
 * What a technique derives from a model: the cases to run, and the criteria that measure them. It is immutable.
 *
 * <ol>
 *   <li>A technique calls {@link #of} with its cases and criteria, and adds the rest through the {@code with} methods.
 *   <li>{@link DesignUnion} joins the designs of several techniques on one method, asking each one's {@link Oracle}
 *       about the others' cases. {@link NamedCases} then gives each case its id and its name.
 *   <li>JUnit runs one test for each case, and then any {@link ExtraRuns}. After each test, every {@link Criterion}
 *       says which of its items that test exercised.
 *   <li>The report shows those items, the notes and warnings, and the figures that the sketches draw.
 * </ol>
 *
 * @param notes what the user should know that is no error, one sentence each, for the report
 * @param warnings likely mistakes in the model, one sentence each; the console shows these too
 * @param minimal whether it is proved that no fewer cases can cover the criteria
 * @param sketches they draw the model for the report
 */
public record Design(
        List<Case> cases,
        List<Criterion> criteria,
        List<String> notes,
        List<String> warnings,
        boolean minimal,
        Oracle oracle,
        ExtraRuns extraRuns,
        List<FigureSketch> sketches,
        SuiteRules suiteRules) {

    public Design {
        cases = List.copyOf(cases);
        criteria = List.copyOf(criteria);
        notes = List.copyOf(notes);
        warnings = List.copyOf(warnings);
    }

    public static Design of(List<Case> cases, List<? extends Criterion> criteria) {
        return new Design(
                cases,
                List.copyOf(criteria),
                List.of(),
                List.of(),
                false,
                Oracle.NONE,
                ExtraRuns.NONE,
                List.of(),
                SuiteRules.NONE);
    }

    public Design withCases(List<Case> newCases) {
        return new Design(newCases, criteria, notes, warnings, minimal, oracle, extraRuns, sketches, suiteRules);
    }

    public Design withCriteria(List<Criterion> newCriteria) {
        return new Design(cases, newCriteria, notes, warnings, minimal, oracle, extraRuns, sketches, suiteRules);
    }

    public Design withCriterion(Criterion another) {
        return withCriteria(Stream.concat(criteria.stream(), Stream.of(another)).toList());
    }

    public Design withNotes(List<String> more) {
        return new Design(
                cases, criteria, joined(notes, more), warnings, minimal, oracle, extraRuns, sketches, suiteRules);
    }

    public Design withWarnings(List<String> more) {
        return new Design(
                cases, criteria, notes, joined(warnings, more), minimal, oracle, extraRuns, sketches, suiteRules);
    }

    public Design withMinimal(boolean proved) {
        return new Design(cases, criteria, notes, warnings, proved, oracle, extraRuns, sketches, suiteRules);
    }

    public Design withOracle(Oracle newOracle) {
        return new Design(cases, criteria, notes, warnings, minimal, newOracle, extraRuns, sketches, suiteRules);
    }

    public Design withExtraRuns(ExtraRuns more) {
        return new Design(cases, criteria, notes, warnings, minimal, oracle, extraRuns.and(more), sketches, suiteRules);
    }

    /** The design with these extra runs in place of its own. */
    public Design withOnlyExtraRuns(ExtraRuns runs) {
        return new Design(cases, criteria, notes, warnings, minimal, oracle, runs, sketches, suiteRules);
    }

    public Design withSuiteRules(SuiteRules more) {
        return new Design(cases, criteria, notes, warnings, minimal, oracle, extraRuns, sketches, suiteRules.and(more));
    }

    public Design withSketches(List<FigureSketch> newSketches) {
        return new Design(cases, criteria, notes, warnings, minimal, oracle, extraRuns, newSketches, suiteRules);
    }

    public Design withSketch(FigureSketch another) {
        return withSketches(Stream.concat(sketches.stream(), Stream.of(another)).toList());
    }

    public Set<String> kinds() {
        return criteria.stream().map(Criterion::kind).collect(Collectors.toSet());
    }

    /** The distinct lists of input names among the cases. There are several if inputs can be absent, as in a tree. */
    public Set<List<String>> inputNames() {
        var lists = new LinkedHashSet<List<String>>();
        List<String> last = List.of();
        for (Case each : cases) {
            List<String> names = each.names();
            if (lists.isEmpty() || !names.equals(last)) {
                lists.add(names);
            }
            last = names;
        }
        return lists;
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
