package org.coverwright.internal.technique.state.reader;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.LinkedHashMap;
import java.util.List;
import org.coverwright.Machine;
import org.coverwright.ModelException;
import org.coverwright.StateTransitions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.reflection.CodeLiterals;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.technique.state.MachineDraft;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.chart.ChartFlattener;
import org.coverwright.internal.technique.state.event.EventSet;

/** Makes a model of a {@link Machine}, and checks it against the types of the test's walk. */
final class MachineModels {
    private MachineModels() {}

    static ChartFlattener.FlatModel read(
            StateTransitions annotation, StateVocabulary states, StateVocabulary events, TestMethod method) {
        var place = new ModelLocation(annotation.machine().getSimpleName());
        if (!annotation.value().isBlank() || !annotation.file().isBlank() || annotation.variables().length > 0) {
            throw new ModelLocation("@StateTransitions")
                    .error(
                            "there is a machine, and also a diagram or variables",
                            "Give only one model. A machine has its variables in its constructor.");
        }
        MachineDraft draft = draftOf(annotation.machine(), place);
        requireSame(draft.stateType(), states.type(), place);
        var names = new LinkedHashMap<Object, String>();
        for (Object trigger : draft.triggers()) {
            Class<?> own = trigger instanceof Enum<?> constant
                    ? constant.getDeclaringClass()
                    : trigger instanceof Class<?> type ? type : trigger.getClass();
            if (!(trigger instanceof Enum || (trigger instanceof Class && RecordTypes.isRecord(own)))) {
                throw place.error(
                        "an arrow is on " + own.getSimpleName() + ", which is neither a constant nor a record's class",
                        "Write on(Event.NAME) or on(Name.class), with an arrow for each record.");
            } else if (events.type() == String.class && trigger instanceof Enum) {
                EventRecords.of(own, place).forEach(member -> names.put(member, EventRecords.nameOf(member)));
            } else if (!events.members().contains(trigger)) {
                throw mismatch(own, events.type(), place);
            }
        }
        events.members().forEach(member -> names.put(member, EventRecords.nameOf(member)));
        events.unused().forEach(event -> events.bind(event, place));
        EventSet eventSet = EventSet.NAMES_ONLY;
        if (events.carriesData()) {
            CodeLiterals literals = CodeLiterals.of(annotation.machine(), Machine.class);
            eventSet = new EventSet(events.eventTypes(method), literals.numbers(), literals.texts());
        }
        StateModel model = draft.model(place, names, eventSet);
        model.states().forEach(state -> states.bind(state.name(), place));
        return new ChartFlattener.FlatModel(model, List.of(), List.of(), List.of());
    }

    private static void requireSame(Class<?> own, Class<?> wanted, ModelLocation place) {
        if (wanted != String.class && wanted != own) {
            throw mismatch(own, wanted, place);
        }
    }

    private static ModelException mismatch(Class<?> own, Class<?> wanted, ModelLocation place) {
        return place.error(
                "the machine uses " + own.getName() + " where the walk has " + wanted.getName(),
                "Give the Walk the machine's types.");
    }

    // Reads the draft by reflection, so that it need not be part of Machine's public API.
    private static MachineDraft draftOf(Class<?> type, ModelLocation place) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            Field draft = Machine.class.getDeclaredField("draft");
            draft.setAccessible(true);
            return (MachineDraft) draft.get(constructor.newInstance());
        } catch (InvocationTargetException e) {
            throw place.error("the constructor threw " + e.getCause(), "Mend it.", e.getCause());
        } catch (ReflectiveOperationException e) {
            throw place.error(
                    "the machine cannot be made",
                    "Make it a static class that is not abstract, with a constructor that takes nothing.",
                    e);
        }
    }
}
