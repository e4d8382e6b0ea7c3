package org.coverwright.internal.technique.state.reader;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import org.coverwright.Machine;
import org.coverwright.StateTransitions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.MachineDraft;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.chart.ChartFlattener.FlatModel;

/** Makes a model of a {@link Machine}, and checks it against the types of the test's walk. */
final class MachineModels {
    private MachineModels() {}

    static FlatModel read(StateTransitions annotation, StateVocabulary states, StateVocabulary events) {
        var place = new ModelLocation(annotation.machine().getSimpleName());
        if (!annotation.value().isBlank() || !annotation.file().isBlank() || annotation.variables().length > 0) {
            throw new ModelLocation("@StateTransitions")
                    .error(
                            "there is a machine, and also a diagram or variables",
                            "Give only one model. A machine has its variables in its constructor.");
        }
        MachineDraft draft = draftOf(annotation.machine(), place);
        List<Class<?>> own = draft.enums();
        List<Class<?>> wanted = List.of(states.type(), events.type());
        for (int i = 0; i < own.size(); i++) {
            if (wanted.get(i) != String.class && wanted.get(i) != own.get(i)) {
                throw place.error(
                        "the machine uses " + own.get(i).getName() + " where the walk has "
                                + wanted.get(i).getName(),
                        "Give the Walk the machine's types.");
            }
        }
        StateModel model = draft.model(place);
        model.states().forEach(state -> states.bind(state.name(), place));
        events.unused().forEach(event -> events.bind(event, place));
        return new FlatModel(model, List.of(), List.of(), List.of());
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
