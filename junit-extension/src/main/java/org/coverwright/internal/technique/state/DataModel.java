package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.technique.state.event.DataMenu;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.EventType;
import org.coverwright.internal.technique.state.event.NearestMarks;
import org.coverwright.internal.technique.state.event.StepMark;
import org.coverwright.internal.technique.state.event.TriedStep;
import org.coverwright.internal.technique.state.symbolic.GuardEdges;
import org.coverwright.internal.technique.state.symbolic.SymbolicModel;
import org.coverwright.internal.technique.state.symbolic.SymbolicStep;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/** A state model whose events carry data, with what planning needs of it: the data to try, and what a step can mark. */
public final class DataModel {
    private final StateModel model;
    private final @Nullable SymbolicModel symbolic;
    private final StepMark.MarkFinder edges;
    private final DeclaredDataMarks declared;
    private final Map<String, DataMenu> menus = new LinkedHashMap<>();

    public DataModel(StateModel model) {
        this.model = model;
        boolean inJava = model.transitions().stream().anyMatch(each -> each.effect() instanceof MachineEffect);
        SymbolicModel terms = inJava ? null : symbolicOf(model);
        for (String event : model.events()) {
            EventType type = model.typeOf(event);
            menus.put(
                    event,
                    terms == null
                            ? new DataMenu(
                                    type,
                                    new DomainSolver(type.components()).stepped(),
                                    readInJava(event),
                                    new BitSet())
                            : new DataMenu(type, terms.stepped(type), terms.readOf(type), terms.onlyCompared(type)));
        }
        this.symbolic = terms;
        this.edges = terms == null ? new MachineEdges(model, menus) : new GuardEdges(terms);
        this.declared = new DeclaredDataMarks(model, menus);
    }

    private static SymbolicModel symbolicOf(StateModel model) {
        var steps = new ArrayList<SymbolicStep>();
        for (StateTransition each : model.transitions()) {
            EventType type = model.typeOf(each.event());
            boolean refusable = !each.guard().refusable().isEmpty();
            // With regions, a flat transition's own guard says which arrows it passes by.
            int priority = model.equals(model.outline()) ? each.priority() : 0;
            steps.add(
                    SymbolicStep.of(each.from(), each.to(), type, each.effect().clauses(type), priority, refusable));
        }
        return new SymbolicModel(
                model.variableStore().parameters(),
                model.variableStore().conditions(),
                steps,
                model.starts().stream()
                        .map(start -> new SymbolicModel.KnownSituation(start.state(), (List<?>) start.variables()))
                        .toList());
    }

    private BitSet readInJava(String event) {
        var read = new BitSet();
        if (model.transitions().stream()
                .anyMatch(each -> each.event().equals(event) && ((MachineEffect) each.effect()).readsEvent())) {
            read.set(0, model.typeOf(event).components().size());
        }
        return read;
    }

    StateModel model() {
        return model;
    }

    /** Null for a machine, whose guards are Java code. */
    @Nullable
    SymbolicModel symbolic() {
        return symbolic;
    }

    StepMark.MarkFinder edges() {
        return edges;
    }

    public DataMenu menu(String event) {
        return requireNonNull(menus.get(event));
    }

    Collection<DataMenu> menus() {
        return menus.values();
    }

    /** By component, the positions at which a guard on the event may turn in this situation, if the rest is like the base. */
    public Map<Integer, Set<Rational>> hints(int state, Object variables, EventData base) {
        var hints = new TreeMap<Integer, Set<Rational>>();
        edges.hint(
                state,
                variables,
                base,
                (component, position) -> hints.computeIfAbsent(component, key -> new LinkedHashSet<>())
                        .add(position));
        return hints;
    }

    /** The few data that are tried for an event in a situation, where there is too much to try it all. */
    public List<EventData> sampled(int state, Object variables, String event) {
        DataMenu menu = menu(event);
        EventData ordinary = menu.type().ordinary();
        return ListEdits.joined(
                menu.around(hints(state, variables, ordinary)), edges.guesses(state, variables, ordinary));
    }

    List<StepMark> marksOf(TriedStep step, NearestMarks known) {
        var marks = new ArrayList<StepMark>(2);
        edges.find(step, known, marks::add);
        declared.find(step, known, marks::add);
        return marks;
    }
}
