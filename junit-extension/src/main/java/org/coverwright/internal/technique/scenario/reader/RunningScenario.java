package org.coverwright.internal.technique.scenario.reader;

import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.Scenario;
import org.coverwright.internal.design.StepTrace;
import org.coverwright.internal.technique.scenario.PlannedFlow;
import org.coverwright.internal.technique.scenario.UseCase;
import org.coverwright.internal.technique.state.WalkProgress;
import org.coverwright.internal.technique.state.reader.UncheckedThrow;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** The {@link Scenario} that one run of one test gets. It records how far the test follows the steps. */
final class RunningScenario implements Scenario, WalkProgress.TrackedWalk {
    private final PlannedFlow flow;
    private final List<UseCase.FlowStep> lines;
    private final WalkProgress progress;

    RunningScenario(PlannedFlow flow) {
        this.flow = flow;
        this.lines = flow.steps();
        this.progress = new WalkProgress(lines.size(), "scenario");
    }

    @Override
    public Iterator<Scenario.Step> iterator() {
        return progress.follow(IntStream.range(0, lines.size())
                .<Scenario.Step>mapToObj(ScenarioStep::new)
                .toList());
    }

    @Override
    public void run(ThrowingConsumer<? super Scenario.Step> perform) {
        for (Scenario.Step step : this) {
            UncheckedThrow.run(() -> perform.accept(step));
        }
    }

    @Override
    public List<String> extensions() {
        return flow.extensions();
    }

    @Override
    public boolean takes(String extension) {
        return extensions().contains(knownExtension(extension));
    }

    @Override
    public String variation(String step) {
        return flow.variation(
                known(step, "step with variations", flow.useCase().variations().keySet()));
    }

    @Override
    public boolean succeeds() {
        return flow.succeeds();
    }

    // A misspelt number would otherwise answer 'no' for ever, and the test would pass without doing what it says.
    private static String known(String id, String noun, Collection<String> all) {
        if (!all.contains(id)) {
            throw new IllegalArgumentException("The use case has no " + noun + " numbered " + DisplayText.quote(id)
                    + ". It has: " + DisplayText.list(all) + ".");
        }
        return id;
    }

    private String knownExtension(String id) {
        return known(
                id,
                "extension",
                flow.useCase().extensions().stream()
                        .map(UseCase.FlowExtension::id)
                        .toList());
    }

    @Override
    public WalkProgress tracker() {
        return progress;
    }

    @Override
    public void finish() {
        progress.requireEnded("Call scenario.run(...), or loop over its steps.");
    }

    @Override
    public String progress() {
        int begun = progress.begun();
        if (begun == 0) {
            return "";
        }
        String done = lines.stream()
                .limit(progress.isEnded() ? begun : begun - 1)
                .map(UseCase.FlowStep::id)
                .collect(Collectors.joining(", "));
        return (progress.isEnded()
                        ? "After the last step"
                        : "At step " + DisplayText.visible(new ScenarioStep(begun - 1).toString()))
                + (done.isEmpty() ? "" : "\nSteps so far: " + done);
    }

    /** A scenario that has passed says no more than its name does, and is left out. */
    @Override
    public @Nullable StepTrace trace(boolean passed, int mostSteps) {
        return passed
                ? null
                : new StepTrace(
                        IntStream.range(0, lines.size() > mostSteps ? 0 : lines.size())
                                .mapToObj(position -> new StepTrace.TracedStep(
                                        "", new ScenarioStep(position).toString(), Map.of(), "", true))
                                .toList(),
                        progress.failedStep());
    }

    @Override
    public String toString() {
        return flow.label();
    }

    private final class ScenarioStep implements Scenario.Step {
        private final int position;

        ScenarioStep(int position) {
            this.position = position;
        }

        @Override
        public String id() {
            return lines.get(position).id();
        }

        @Override
        public String text() {
            return lines.get(position).text();
        }

        @Override
        public String variation() {
            return flow.variation(id());
        }

        @Override
        public boolean leadsTo(String extension) {
            return lines.stream()
                    .skip(position + 1L)
                    .map(UseCase.FlowStep::id)
                    .takeWhile(later -> !later.equals(id()))
                    .anyMatch(knownExtension(extension)::equals);
        }

        @Override
        public String toString() {
            return id() + ". " + text() + (variation().isEmpty() ? "" : " (" + variation() + ")");
        }
    }
}
