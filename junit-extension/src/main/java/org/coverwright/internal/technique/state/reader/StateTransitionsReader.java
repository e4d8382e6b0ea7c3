package org.coverwright.internal.technique.state.reader;

import java.lang.annotation.Annotation;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.Constraint;
import org.coverwright.Machine;
import org.coverwright.StateTransitions;
import org.coverwright.StateTransitions.Cover;
import org.coverwright.ValidWhen;
import org.coverwright.Walk;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.design.UndecidedItems;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.technique.state.NextSwitchMeasure;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.WalkDesigner;
import org.coverwright.internal.technique.state.WalkGoals;
import org.coverwright.internal.technique.state.chart.ChartFlattener;
import org.coverwright.internal.technique.state.format.DiagramBlocks;
import org.coverwright.internal.util.DisplayText;

/** Reads a {@code @StateTransitions} and the types of its method's walk. */
public final class StateTransitionsReader implements TechniqueReader<StateTransitions> {
    private static final String NAME = "@StateTransitions";
    private static final ModelLocation PLACE = new ModelLocation(NAME);
    private static final int MOST_SWITCHES = 100;
    private static final int MOST_RANDOM_STEPS = 10_000;
    private static final Pattern MARKDOWN = Pattern.compile("(?i)(.*\\.(?:md|mdx|markdown))(?:#(.*))?");

    @Override
    public Design design(StateTransitions annotation, TestMethod method, DesignOptions options) {
        ValueSlot walk = PathParameter.of(method, Walk.class, "Walk<State, Event> walk or Walk<String, String> walk");
        var stacked = new StackedTechniques(method, options);
        if (!stacked.hasRows()) {
            method.refuseBeside(NAME, List.of(ValidWhen.class));
        }
        if (annotation.machine() != Machine.class
                && !stacked.constraintsOfVariables().isEmpty()) {
            method.refuseBeside("a Machine, which has constrain(...) instead", List.of(Constraint.class));
        }
        List<String> constraints = stacked.constraintsOfVariables().stream()
                .map(StateTransitionsReader::expressionOf)
                .toList();
        var states = statesOf(walk);
        var events = new StateVocabulary(typeArgument(walk, 1));
        WalkGoals goals = goals(annotation);
        ChartFlattener.FlatModel read = annotation.machine() == Machine.class
                ? DiagramModels.read(
                        source(annotation, method),
                        List.of(annotation.variables()),
                        constraints,
                        states,
                        events,
                        method)
                : MachineModels.read(annotation, states, events, method);
        RejectionRule rejection = method.rejection().orElse(null);
        var refusing = new InvalidEventRule(
                rejection,
                rejection == null && !annotation.invalidEvents() && read.model().hasData());
        WalkDesigner designer = WalkDesigner.of(
                read.model(), goals, options, walk.name(), plan -> new RunningWalk<>(plan, states, events, refusing));
        Design design = stacked.complete(designer.design(), designer, annotation);
        return new UndecidedItems(UndecidedItems.UNREAD_LINES, read.unread())
                .addedTo(design)
                .withNotes(read.notes())
                .withWarnings(read.warnings())
                .withWarnings(
                        rejection != null
                                        && !annotation.invalidEvents()
                                        && design.cases().stream().allMatch(Case::valid)
                                ? List.of("@InvalidThrows checks nothing without invalidEvents = true.")
                                : List.of());
    }

    @Override
    public Optional<SideCriterion> nextStrength(StateTransitions annotation, TestMethod method, Design design) {
        // With data, telling which longer sequences are feasible would cost more than the design did.
        return PlannedWalk.in(design.cases().get(0)).model().hasData()
                ? Optional.empty()
                : Optional.of(NextSwitchMeasure.beyond(goals(annotation), design.cases()));
    }

    @Override
    public boolean absorbs(Annotation other) {
        return StackedTechniques.isAbsorbed(other);
    }

    private static String expressionOf(Constraint constraint) {
        if (!constraint.method().isBlank()) {
            throw new ModelLocation("@Constraint")
                    .error(
                            "a method cannot constrain a diagram's variables",
                            "Write an expression, or write the model as a Machine.");
        }
        return constraint.value();
    }

    private static StateVocabulary statesOf(ValueSlot walk) {
        if (walk.genericType() instanceof ParameterizedType generic
                && generic.getActualTypeArguments()[0] instanceof ParameterizedType set
                && set.getRawType() == Set.class
                && set.getActualTypeArguments()[0] instanceof Class<?> element
                && (element.isEnum() || element == String.class)) {
            return new StateVocabulary(element, true);
        }
        return new StateVocabulary(typeArgument(walk, 0));
    }

    private static Class<?> typeArgument(ValueSlot walk, int position) {
        Type type = walk.genericType() instanceof ParameterizedType generic
                ? generic.getActualTypeArguments()[position]
                : String.class;
        if (type instanceof Class<?> known
                && (known.isEnum()
                        || known == String.class
                        || (position == 1 && (known.isSealed() || RecordTypes.isRecord(known))))) {
            return known;
        }
        throw walk.place()
                .error(
                        "the " + (position == 0 ? "states" : "events") + " are of type " + type.getTypeName(),
                        position == 0
                                ? "Use an enum or String."
                                : "Use an enum or String, or a sealed type of records.");
    }

    private static ModelSource source(StateTransitions annotation, TestMethod method) {
        Matcher page = MARKDOWN.matcher(annotation.file());
        if (!page.matches()) {
            ModelSource source = method.source(NAME, annotation.value(), annotation.file());
            return DiagramBlocks.hasFencedBlock(source) ? DiagramBlocks.diagramIn(source, "") : source;
        }
        return DiagramBlocks.diagramIn(
                method.source(NAME, annotation.value(), page.group(1)), Objects.requireNonNullElse(page.group(2), ""));
    }

    private static WalkGoals goals(StateTransitions annotation) {
        int switches = annotation.switches();
        if (switches < 0 || switches > MOST_SWITCHES) {
            throw PLACE.error(
                    "switches is " + switches,
                    "Use 0 for transitions, 1 for pairs, and so on up to " + MOST_SWITCHES
                            + ". For states alone, use cover = STATES.");
        }
        if (annotation.shorteningRuns() < 0
                || annotation.randomSteps() < 1
                || annotation.randomSteps() > MOST_RANDOM_STEPS) {
            throw PLACE.error(
                    "shorteningRuns is " + annotation.shorteningRuns() + " and randomSteps is "
                            + annotation.randomSteps(),
                    "Write at least 0 runs, and from 1 to " + DisplayText.count(MOST_RANDOM_STEPS) + " steps.");
        }
        if (annotation.routesUpTo() < 0) {
            throw PLACE.error("routesUpTo is " + annotation.routesUpTo(), "Give a number of steps.");
        }
        List<Cover> cover = List.of(annotation.cover());
        if (cover.contains(Cover.NAMED_ROUTES) && annotation.routes().length == 0) {
            throw PLACE.error("the named routes are to be covered, and there are none", "Add routes = {...}.");
        }
        boolean values = cover.contains(Cover.TRANSITION_VALUES);
        boolean transitions = values
                || cover.contains(Cover.TRANSITIONS)
                || (cover.isEmpty()
                        && (switches > 0 || (annotation.routesUpTo() == 0 && annotation.waysOutOf().length == 0)));
        if (switches > 0 && !transitions) {
            throw PLACE.error("switches is set, and cover leaves out the transitions", "Remove one of the two.");
        }
        return new WalkGoals(
                transitions || cover.contains(Cover.STATES),
                transitions ? switches + 1 : 0,
                values,
                annotation.routesUpTo(),
                List.of(annotation.waysOutOf()),
                List.of(annotation.routes()),
                annotation.invalidEvents(),
                annotation.tour());
    }
}
