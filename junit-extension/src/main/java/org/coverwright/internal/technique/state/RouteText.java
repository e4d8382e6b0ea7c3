package org.coverwright.internal.technique.state;

import java.util.List;
import java.util.StringJoiner;

/** Writes a walk as a named route, which {@link RouteReader} reads back as the same walk. */
public final class RouteText {
    private RouteText() {}

    public static String of(PlannedWalk walk) {
        StateModel model = walk.model();
        var text = new StringJoiner(", ");
        var draft = new WalkDraft(model, walk.start());
        if (model.starts().size() > 1) {
            text.add(RouteReader.START + " " + (walk.start() + 1));
        }
        for (int step = 0; step < walk.validSteps(); step++) {
            int index = walk.transition(step);
            StateTransition transition = model.transition(index);
            List<StepResult.TransitionFiring> firings =
                    draft.send(transition.event(), walk.data(step)).firings();
            String word = quoted(transition.event()) + walk.data(step).text();
            if (firings.size() > 1 || word.isEmpty()) {
                String guard = transition.guard().text();
                boolean guarded = firings.stream()
                        .anyMatch(each -> !model.transition(each.transition())
                                .guard()
                                .text()
                                .isEmpty());
                word += (guarded ? " [" + guard + "]" : "") + " -> " + quoted(model.nameOf(transition.to()));
            }
            text.add(word.strip());
            draft.take(
                    firings.stream()
                            .filter(each -> each.transition() == index)
                            .findFirst()
                            .orElseThrow(),
                    walk.data(step));
        }
        PlannedWalk.RefusedEvent refusal = walk.refusal();
        if (refusal != null) {
            text.add(RouteReader.INVALID
                    + quoted(refusal.event())
                    + refusal.data().text());
        }
        return text.toString();
    }

    private static String quoted(String name) {
        return name.chars().anyMatch(each -> ",[]>~".indexOf(each) >= 0) ? '"' + name + '"' : name;
    }
}
