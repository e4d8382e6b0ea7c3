package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.text.ListSplitter;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.EventType;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * Reads the steps of a named route, each as {@code event(data) [guard] -> State} with any parts left out, and follows
 * them through the model. Where a step leaves out its data, the reader looks for some that lets the route go on.
 */
final class RouteReader {
    /** Before the last step, says that its event is invalid. */
    static final String INVALID = "~";
    /** With a number after it and in the place of a first step, says which of several starts the route has. */
    static final String START = "[*]";

    private static final Pattern NUMBERED_START = Pattern.compile("\\[\\*]\\s*+(\\d{1,6})");
    private static final Pattern ARROW =
            Pattern.compile("(?s)(?:\\[(.*)])?\\s*+(?:-{1,2}>\\s*+(\".*\"|\\[\\*]|[^\\[\\]]*+))?");
    private static final int MOST_DRAFTS = 300;

    private final StateModel model;
    private final @Nullable DataModel data;
    private final ModelLocation place;

    private record WrittenStep(
            String text,
            boolean invalid,
            String event,
            @Nullable String data,
            @Nullable String guard,
            @Nullable String target) {}

    /** @param data null if the events are only names */
    RouteReader(StateModel model, @Nullable DataModel data, ModelLocation place) {
        this.model = model;
        this.data = data;
        this.place = place;
    }

    PlannedWalk read(List<String> texts) {
        Matcher numbered = NUMBERED_START.matcher(texts.isEmpty() ? "" : texts.get(0));
        List<WrittenStep> steps =
                texts.stream().skip(numbered.matches() ? 1 : 0).map(this::parse).toList();
        if (steps.isEmpty()) {
            throw place.error("the route has no steps", "Write its events with commas between.");
        }
        List<WalkDraft> drafts = List.of(
                new WalkDraft(model, numbered.matches() ? startNumbered(numbered.group(1)) : startOf(steps.get(0))));
        for (int i = 0; i < steps.size(); i++) {
            WrittenStep step = steps.get(i);
            ModelLocation here = place.then("step " + (i + 1));
            if (step.invalid() && i + 1 < steps.size()) {
                throw here.error("an invalid event ends a walk, and this one is not last", "End the route with it.");
            } else if (step.invalid()) {
                return refused(drafts, step, here);
            }
            drafts = after(drafts, step, here);
        }
        return drafts.get(0).finished();
    }

    private WrittenStep parse(String text) {
        boolean invalid = text.startsWith(INVALID);
        String rest = invalid ? text.substring(1) : text;
        int end = ListSplitter.separatorsIn(rest, "[-", index -> rest.charAt(index) == '(', ")").stream()
                .filter(index ->
                        rest.charAt(index) == '[' || rest.startsWith("->", index) || rest.startsWith("-->", index))
                .findFirst()
                .orElse(rest.length());
        Matcher arrow = ARROW.matcher(rest.substring(end));
        if (!arrow.matches()) {
            throw place.error(DisplayText.quote(text) + " is no step", "Write event, event [guard] or event -> State.");
        }
        String call = rest.substring(0, end).strip();
        int open = data != null && call.endsWith(")") ? call.indexOf('(') : -1;
        String given = open < 0 ? "" : call.substring(open + 1, call.length() - 1);
        return new WrittenStep(
                text,
                invalid,
                open < 0 ? call : call.substring(0, open),
                given.isBlank() ? null : given,
                arrow.group(1),
                arrow.group(2));
    }

    private int startNumbered(String number) {
        int start = Integer.parseInt(number) - 1;
        if (start < 0 || start >= model.starts().size()) {
            throw place.error(
                    "the model has no start " + number,
                    "Write a number from 1 to " + model.starts().size() + ".");
        }
        return start;
    }

    private int startOf(WrittenStep first) {
        int[] starts = IntStream.range(0, model.starts().size())
                .filter(start -> !first.invalid()
                        && !extensions(new WalkDraft(model, start), first, place)
                                .isEmpty())
                .toArray();
        if (starts.length > 1) {
            throw place.error(
                    "the route could begin at several starts",
                    "Add -> and a state to its first step, or put the start's number before it: " + START + " 2.");
        }
        return starts.length == 0 ? 0 : starts[0];
    }

    private List<String> eventsNamed(WrittenStep step) {
        return Stream.concat(model.events().stream(), Stream.of(""))
                .filter(event -> fits(step.event(), event))
                .toList();
    }

    private List<EventData> dataFor(WalkDraft draft, String event, WrittenStep step, ModelLocation here) {
        EventType type = model.typeOf(event);
        if (step.data() != null) {
            return List.of(type.read(step.data(), here));
        }
        return data == null ? List.of(EventData.NONE) : data.sampled(draft.state(), draft.variables(), event);
    }

    private record RouteExtension(StepResult.TransitionFiring firing, EventData data) {}

    private List<RouteExtension> extensions(WalkDraft draft, WrittenStep step, ModelLocation here) {
        var found = new ArrayList<RouteExtension>();
        for (String event : eventsNamed(step)) {
            for (EventData sent : model.leaving(draft.state(), event).isEmpty()
                    ? List.<EventData>of()
                    : dataFor(draft, event, step, here)) {
                StepResult result = draft.send(event, sent);
                if (!result.overflow().isEmpty()
                        && (step.data() != null || sent.values().isEmpty())) {
                    throw here.error("the route goes on where " + result.overflow(), "Shorten it.");
                }
                for (StepResult.TransitionFiring firing : result.firings()) {
                    StateTransition transition = model.transition(firing.transition());
                    if (fits(step.guard(), transition.guard().text())
                            && (fits(step.target(), model.nameOf(transition.to()))
                                    || model.drawn().namesOf(transition.to()).stream()
                                            .anyMatch(name -> fits(step.target(), name)))) {
                        found.add(new RouteExtension(firing, sent));
                    }
                }
            }
        }
        return found;
    }

    private List<WalkDraft> after(List<WalkDraft> drafts, WrittenStep step, ModelLocation here) {
        var next = new LinkedHashMap<SituationKey, WalkDraft>();
        for (WalkDraft draft : drafts) {
            List<RouteExtension> found = extensions(draft, step, here);
            List<Integer> arrows = found.stream()
                    .map(each -> each.firing().transition())
                    .distinct()
                    .toList();
            if (arrows.size() > 1) {
                throw mismatch(step, " fits several arrows from ", draft, arrows, here);
            }
            for (RouteExtension each : found) {
                var key = new SituationKey(
                        model.transition(each.firing().transition()).to(),
                        each.firing().after());
                if (next.size() < MOST_DRAFTS && !next.containsKey(key)) {
                    WalkDraft longer = drafts.size() == 1 && found.size() == 1 ? draft : draft.copy();
                    longer.take(each.firing(), each.data());
                    next.put(key, longer);
                }
            }
        }
        if (next.isEmpty()) {
            WalkDraft draft = drafts.get(0);
            List<Integer> ways = data != null
                    ? model.leaving(draft.state())
                    : StepResult.among(model, model.leaving(draft.state()), draft.variables(), EventData.NONE)
                            .firings()
                            .stream()
                            .map(StepResult.TransitionFiring::transition)
                            .toList();
            throw mismatch(step, " cannot happen in ", draft, ways, here);
        }
        return List.copyOf(next.values());
    }

    private PlannedWalk refused(List<WalkDraft> drafts, WrittenStep step, ModelLocation here) {
        List<String> events =
                eventsNamed(step).stream().filter(event -> !event.isEmpty()).toList();
        if (events.isEmpty()) {
            throw here.error(
                    DisplayText.quote(step.event()) + " is no event",
                    "Use one of: " + DisplayText.list(model.events()) + ".");
        }
        String event = events.get(0);
        for (WalkDraft draft : drafts) {
            for (EventData sent : dataFor(draft, event, step, here)) {
                Optional<PlannedWalk.RefusedEvent> refusal =
                        draft.send(event, sent).refusal(model, event, sent);
                if (refusal.isPresent()) {
                    return draft.endingIn(refusal.get());
                }
            }
        }
        throw here.error(
                DisplayText.quote(step.text()) + " is no invalid event in " + describe(drafts.get(0)),
                "Remove the " + INVALID + ".");
    }

    private ModelException mismatch(
            WrittenStep step, String fault, WalkDraft draft, List<Integer> arrows, ModelLocation here) {
        List<String> ways = arrows.stream()
                .map(model::transition)
                .map(each -> each.trigger() + " -> " + model.nameOf(each.to()))
                .toList();
        return here.error(
                DisplayText.quote(step.text()) + fault + describe(draft),
                ways.isEmpty()
                        ? "End the route before it."
                        : "Write one of: " + DisplayText.list(ways) + "."
                                + (data == null ? "" : " To fix a step's data, write it as event(name=value)."));
    }

    private String describe(WalkDraft draft) {
        return model.describe(draft.state(), draft.variables());
    }

    private static boolean fits(@Nullable String written, String actual) {
        return written == null || bare(written).equals(bare(actual));
    }

    private static String bare(String name) {
        return NameMatcher.fold(name.replace("()", "").replace("\"", ""));
    }
}
