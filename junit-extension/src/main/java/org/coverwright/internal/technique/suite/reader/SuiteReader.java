package org.coverwright.internal.technique.suite.reader;

import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.coverwright.Costly;
import org.coverwright.KnownFailure;
import org.coverwright.LockedCases;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.design.KeptRows;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.UndecidedItems;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.coverwright.internal.technique.suite.CostlyOrder;
import org.coverwright.internal.technique.suite.KnownFailures;
import org.coverwright.internal.technique.suite.KnownFailures.FailureMark;
import org.coverwright.internal.technique.suite.LockRevision;
import org.coverwright.internal.technique.suite.LockTable;
import org.coverwright.internal.technique.suite.OutcomeColumn;
import org.coverwright.internal.technique.suite.RowSpace;
import org.coverwright.internal.technique.suite.SuiteDesigns;
import org.coverwright.internal.technique.suite.SuiteTopUp;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/**
 * Reads {@link LockedCases}, {@link KnownFailure} and {@link Costly}, and makes a {@link LastingSuite} of a test's design:
 *
 * <ol>
 *   <li>The techniques design as always. {@link DesignOptions#kept} offers them the lock's rows, which spare them a search.
 *   <li>{@link LockRevision} judges each row, and {@link SuiteTopUp} adds what the design's criteria still need.
 *   <li>{@link CostlyOrder} orders the cases, which then replace those of the design.
 * </ol>
 */
public final class SuiteReader {
    private static final ModelLocation MARK = new ModelLocation("@KnownFailure");
    private static final Set<String> WITHOUT_ROWS = Set.of("@StateTransitions", "@Scenarios");

    private final TestMethod method;
    private final DesignOptions options;
    private final BiFunction<TestMethod, DesignOptions, Design> techniques;
    private final List<KnownFailure> marks;

    /** @param techniques gives the united design of a test's techniques */
    public SuiteReader(
            TestMethod method, DesignOptions options, BiFunction<TestMethod, DesignOptions, Design> techniques) {
        this.method = method;
        this.options = options;
        this.techniques = techniques;
        this.marks = method.findAll(KnownFailure.class);
    }

    public LastingSuite read() {
        Optional<LockFile> file = method.find(LockedCases.class).map(lock -> LockFile.find(lock.value(), method));
        requireRows(file.isPresent());
        Design design = techniques.apply(
                method,
                file.map(each -> options.keeping(LockTable.keptRows(each.source())))
                        .orElse(options));
        RowSpace space = RowSpaceReader.read(method, design);
        var known = new KnownFailures(
                space, marks.stream().map(mark -> markOf(mark, space)).toList());
        var order = new CostlyOrder(costlyInputs(space));
        var topUp = new SuiteTopUp(known, this::spareCases);
        if (file.isEmpty()) {
            List<Case> cases = order.chained(marks.isEmpty() ? design.cases() : topUp.wholeDesign());
            return new LastingSuite(
                    SuiteDesigns.withCases(design, cases, known), known, order.runLengths(cases), null, false);
        }
        List<OutcomeColumn> outcomes = outcomes(design);
        var lock = new LockState(
                file.get(),
                new LockRevision(file.get().source(), space, outcomes).revise(topUp, order::chained),
                outcomes,
                (text, more) -> new LockRevision(text, space, outcomes)
                        .revise(
                                new SuiteTopUp(known, this::spareCases),
                                added -> order.chained(ListEdits.joined(added, more))));
        List<Case> cases = order.grouped(lock.revised().cases());
        Design locked = new UndecidedItems("locked aliases", topUp.untriedAliases())
                .addedTo(SuiteDesigns.withCases(design, cases, known))
                .withWarnings(lock.warnings())
                .withNotes(lock.notes());
        return new LastingSuite(
                locked, known, order.runLengths(cases), lock, !outcomes.stream().allMatch(OutcomeColumn::predicted));
    }

    private void requireRows(boolean locked) {
        for (Annotation technique : TechniqueAnnotations.on(method.annotated())) {
            String name = TechniqueAnnotations.nameOf(technique);
            if (WITHOUT_ROWS.contains(name)) {
                throw method.place()
                        .error(
                                (locked ? "@LockedCases" : marks.isEmpty() ? "@Costly" : MARK)
                                        + " needs cases that are rows of values, and those of " + name + " are not",
                                "Remove it.");
            }
        }
        if (method.isClass() && !marks.isEmpty()) {
            throw method.place()
                    .error(
                            MARK + " cannot stand on a class, since it does not say which test is to fail",
                            "Move it and the technique to a test method.");
        }
    }

    private FailureMark markOf(KnownFailure mark, RowSpace space) {
        if (mark.when().isBlank() || mark.reason().isBlank()) {
            throw MARK.error(
                    (mark.when().isBlank() ? "when" : "reason") + " is empty",
                    "Say which cases fail and why, as in when = \"gift\", reason = \"SHOP-12\".");
        }
        return new FailureMark(
                RuleAnnotations.condition(method, mark.when(), space.parameters(), MARK),
                DisplayText.visible(mark.reason().strip()));
    }

    /** The cases of the model without the known failures. That model may be one that the techniques refuse. */
    private List<Case> spareCases(KeptRows kept) {
        try {
            return techniques
                    .apply(
                            method.avoiding(
                                    marks.stream().map(KnownFailure::when).toList()),
                            options.keeping(kept))
                    .cases();
        } catch (ModelException e) {
            FaultLog.debug("design " + method.place() + " without its known failures", e);
            return List.of();
        }
    }

    private List<Set<String>> costlyInputs(RowSpace space) {
        var costly = new ArrayList<Set<String>>();
        for (ValueSlot slot : method.signature().costly()) {
            Set<String> paths = slot.deepTree().map(ValueSlot::path).collect(Collectors.toSet());
            Set<String> inputs = space.parameters().stream()
                    .filter(each -> paths.contains(each.path()))
                    .map(ModelParameter::name)
                    .collect(Collectors.toSet());
            if (inputs.isEmpty()) {
                throw slot.place()
                        .error("it is @Costly, and no input of the model", "Give it values, or remove @Costly.");
            }
            costly.add(inputs);
        }
        return costly;
    }

    private List<OutcomeColumn> outcomes(Design design) {
        Set<String> predicted = design.cases().stream()
                .flatMap(each -> each.expected().stream())
                .map(ParameterValue::parameter)
                .collect(Collectors.toSet());
        var outcomes = new ArrayList<OutcomeColumn>();
        for (ValueSlot slot : method.signature().outcomes()) {
            ModelParameter outcome = slot.with(new Domain.Unrestricted());
            boolean typed = !predicted.contains(slot.name());
            if (typed && outcome.type().parser() == null) {
                throw slot.place()
                        .error(
                                "it is @Expected, and a lock's cell cannot be read as "
                                        + outcome.type().name(),
                                "Take it as a String, or give its type a factory that takes one.");
            } else if (typed && !design.extraRuns().soaks().isEmpty()) {
                throw slot.place()
                        .error("no row says what a soak's inputs expect", "Name a reference, or remove the soak.");
            }
            outcomes.add(new OutcomeColumn(outcome, slot.holdsNull(), ObjectRecipe.zeroOf(slot.type()), !typed));
        }
        return outcomes;
    }
}
