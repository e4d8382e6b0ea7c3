package org.coverwright.internal.technique.suite;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ItemNumbering;
import org.coverwright.internal.design.KeptRows;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.technique.suite.KnownFailures.FailureMark;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * Brings the rows that a suite has up to all that a design covers, for any technique:
 *
 * <ol>
 *   <li>{@link #keep} each whole row, and {@link #expect} each row that lacks values.
 *   <li>{@link #keep} what {@link #filled} makes of each of the latter.
 *   <li>{@link #added} gives the cases that are still needed. A suite without rows takes the {@link #wholeDesign} instead.
 * </ol>
 *
 * <p>Cases come from the design, and from spare ones that the technique designs around the rows and clear of the known
 * failures. A known failure covers nothing that another case can.
 */
public final class SuiteTopUp {
    private static final int MOST_TRIES = 40;

    private final RowSpace space;
    private final Design design;
    private final KnownFailures known;
    private final Function<KeptRows, List<Case>> spareDesign;
    private final ItemNumbering numbering;
    private final List<Case> cases = new ArrayList<>();
    private final List<SortedMap<Integer, Value>> open = new ArrayList<>();
    private final Set<String> ids = new HashSet<>();
    private final BitSet covered = new BitSet();
    private final BitSet failing = new BitSet();

    private @Nullable List<Case> spares;
    private @Nullable RowFiller filler;

    /** @param spareDesign designs the test again from these rows, so that no case is a known failure */
    public SuiteTopUp(KnownFailures known, Function<KeptRows, List<Case>> spareDesign) {
        this.space = known.space();
        this.design = space.design();
        this.known = known;
        this.spareDesign = spareDesign;
        this.numbering = new ItemNumbering(
                design.criteria().stream().filter(Criterion::required).toList());
    }

    void keep(Case testCase) {
        cases.add(testCase);
        ids.add(testCase.id());
        numbering.planned(testCase, (isKnownFailure(testCase) ? failing : covered)::set);
    }

    void expect(SortedMap<Integer, Value> given) {
        open.add(given);
    }

    private boolean isKnownFailure(Case testCase) {
        return known.include(testCase);
    }

    private boolean isNew(Case testCase) {
        return !ids.contains(testCase.id());
    }

    /** A new case with the given values, and with valid ones for the other inputs. Empty if there is none. */
    Optional<Case> filled(SortedMap<Integer, Value> given) {
        if (filler == null) {
            filler = new RowFiller(known, ListEdits.joined(spares(), design.cases()), this::isNew);
        }
        return filler.filled(given);
    }

    private List<Case> spares() {
        if (spares == null) {
            var rows = new ArrayList<Map<String, String>>();
            cases.forEach(each -> rows.add(keysOf(space.rowOf(each))));
            open.forEach(given -> rows.add(keysOf(space.rowWith(given))));
            spares = spareDesign.apply(new KeptRows(names -> rows, Value::key, true)).stream()
                    .map(space::rowOf)
                    .filter(row -> !space.isOpen(row))
                    .flatMap(row -> space.caseOf(row).stream())
                    .toList();
        }
        return spares;
    }

    private Map<String, String> keysOf(List<Value> row) {
        var keys = new HashMap<String, String>();
        for (int i = 0; i < row.size(); i++) {
            if (!row.get(i).isAbsent()) {
                keys.put(space.names().get(i), row.get(i).key());
            }
        }
        return keys;
    }

    /** All the design's cases, and those that its known failures call for. */
    public List<Case> wholeDesign() {
        design.cases().forEach(this::keep);
        return ListEdits.joined(design.cases(), added());
    }

    /** The cases that the suite still needs, which are now part of it. */
    List<Case> added() {
        int before = cases.size();
        List<Case> rows = cases.stream().filter(each -> !isKnownFailure(each)).toList();
        design.cases().stream()
                .filter(each -> isNew(each) && design.criteria().stream().anyMatch(kind -> kind.needs(each, rows)))
                .forEach(this::keep);
        var missing = new BitSet();
        design.cases().stream().filter(this::isNew).forEach(each -> numbering.planned(each, missing::set));
        missing.or(failing);
        missing.andNot(covered);
        List<Case> pool = missing.isEmpty() ? design.cases() : ListEdits.joined(spares(), design.cases());
        design.suiteRules().pins().forEach(pin -> keepOneIfNone(each -> has(each, pin, Value::key), pool));
        if (!missing.isEmpty()) {
            Predicate<Case> passes = each -> !isKnownFailure(each);
            cover(spares().stream(), passes, covered);
            cover(design.cases().stream(), passes, covered);
            cover(besideFailures(), passes, covered);
            failing.or(covered);
            cover(design.cases().stream(), each -> true, failing);
        }
        aliases().forEach(alias -> keepOneIfNone(each -> has(each, List.of(alias), Value::label), pool));
        for (Case each : design.cases()) {
            if (cases.size() < design.suiteRules().leastCases() && isNew(each)) {
                keep(each);
            }
        }
        known.marks().forEach(this::requireCase);
        return List.copyOf(cases.subList(before, cases.size()));
    }

    /** Each known failure with one value changed, for a technique that has no spare case for an item. */
    private Stream<Case> besideFailures() {
        var read = new BitSet();
        known.marks().forEach(mark -> read.or(mark.when().term().variables()));
        List<Case> failures = ListEdits.joined(cases, design.cases()).stream()
                .filter(this::isKnownFailure)
                .toList();
        return read.stream()
                .boxed()
                .flatMap(input -> space.chosenFor(input).stream()
                        .filter(Value::valid)
                        .limit(MOST_TRIES)
                        .flatMap(value -> failures.stream()
                                .flatMap(each ->
                                        space.completed(new TreeMap<>(Map.of(input, value)), space.rowOf(each)).stream()
                                                .filter(other -> other.valid() == each.valid()))));
    }

    private boolean keepOneIfNone(Predicate<Case> wanted, List<Case> pool) {
        if (cases.stream().anyMatch(wanted)) {
            return true;
        }
        Optional<Case> found = pool.stream().filter(wanted).filter(this::isNew).findFirst();
        found.ifPresent(this::keep);
        return found.isPresent();
    }

    private static boolean has(Case testCase, List<ParameterValue> values, Function<Value, String> textOf) {
        return values.stream()
                .allMatch(wanted -> testCase.inputs().stream()
                        .anyMatch(input -> input.parameter().equals(wanted.parameter())
                                && textOf.apply(input.value()).equals(textOf.apply(wanted.value()))));
    }

    /** The design's values that share their key with another, so that no criterion tells them apart. */
    private List<ParameterValue> aliases() {
        var aliases = new ArrayList<ParameterValue>();
        for (int i = 0; i < space.names().size(); i++) {
            var byKey = new TreeMap<String, List<ParameterValue>>();
            for (Value value : space.chosenFor(i)) {
                byKey.computeIfAbsent(value.key(), key -> new ArrayList<>())
                        .add(new ParameterValue(space.names().get(i), value));
            }
            byKey.values().stream().filter(names -> names.size() > 1).forEach(aliases::addAll);
        }
        return aliases;
    }

    /** The aliases that the design tries and the suite does not, because it has those cases under other names. */
    public List<String> untriedAliases() {
        return aliases().stream()
                .filter(alias -> cases.stream().noneMatch(each -> has(each, List.of(alias), Value::label)))
                .map(ParameterValue::toString)
                .toList();
    }

    /** @param usable is asked only about cases that would add something, since it may try hundreds of marks */
    private void cover(Stream<Case> pool, Predicate<Case> usable, BitSet done) {
        var candidates = new ArrayList<Case>();
        var gains = new ArrayList<int[]>();
        var items = new IntList();
        pool.filter(this::isNew).forEachOrdered(each -> {
            items.clear();
            numbering.planned(each, item -> {
                if (!done.get(item)) {
                    items.add(item);
                }
            });
            if (items.size() > 0 && usable.test(each)) {
                candidates.add(each);
                gains.add(IntStream.of(items.toArray()).distinct().toArray());
            }
        });
        GreedySetCover.of(gains).stream().mapToObj(candidates::get).forEach(this::keep);
    }

    /** A mark without a case would outlive its bug unseen. */
    private void requireCase(FailureMark mark) {
        Predicate<Case> matches = each -> space.meets(each, mark.when().term());
        if (!keepOneIfNone(matches, design.cases())) {
            keep(design.cases().stream()
                    .limit(MOST_TRIES)
                    .flatMap(near -> space.solved(new TreeMap<>(), mark.when().term(), near).stream())
                    .filter(matches)
                    .findFirst()
                    .orElseThrow(() -> mark.when()
                            .place()
                            .error(
                                    "no case was found that meets "
                                            + DisplayText.quote(mark.when().text()),
                                    "Mend the condition, or remove the mark.")));
        }
    }
}
