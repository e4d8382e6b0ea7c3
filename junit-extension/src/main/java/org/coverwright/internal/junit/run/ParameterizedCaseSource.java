package org.coverwright.internal.junit.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.TestCase;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.junit.classes.ClassRun;
import org.coverwright.internal.junit.plan.BodyExecution;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.provider.Arguments;

/** Supplies generated cases as the arguments of a {@code @ParameterizedTest} or a {@code @ParameterizedClass}. */
public final class ParameterizedCaseSource {
    private ParameterizedCaseSource() {}

    public static Stream<Arguments> arguments(ExtensionContext context) {
        // The work is done lazily, because newer versions of JUnit blame the provider for whatever this method throws.
        return Stream.of(context)
                .flatMap(template -> template.getTestMethod().isPresent() ? ofMethod(template) : ofClass(template));
    }

    private static Stream<Arguments> ofClass(ExtensionContext context) {
        ClassRun run = ReportingSession.of(context)
                .classRuns()
                .of(context.getUniqueId())
                .orElseThrow(
                        () -> new ModelLocation(context.getRequiredTestClass().getSimpleName())
                                .error(
                                        "the launcher does not tell Coverwright how the class's tests end",
                                        "Let it register listeners automatically, or move the technique to a test method."));
        MethodRun selected = MethodRun.start(context);
        int count = selected.plan().leadingParameters();
        return run.offerEach(selected.plan(), selected.tally(), selected.indexes())
                .map(each -> labelled(valuesOf(each, count)));
    }

    private static List<@Nullable Object> valuesOf(BodyExecution run, int count) {
        List<ValueSlot> parameters = run.plan().method().signature().parameters();
        var values = new ArrayList<@Nullable Object>();
        for (int i = 0; i < count; i++) {
            values.add(parameters.get(i).type() == TestCase.class ? run : run.argument(i));
        }
        return values;
    }

    private static Arguments labelled(List<@Nullable Object> values) {
        return Arguments.of(values.stream().map(ParameterizedCaseSource::named).toArray());
    }

    private static Stream<Arguments> ofMethod(ExtensionContext context) {
        if (TechniqueAnnotations.hasInputCoverage(context.getRequiredTestMethod())) {
            return Stream.empty();
        }
        if (TechniqueAnnotations.on(context.getRequiredTestMethod()).isEmpty()) {
            throw new ModelLocation("CoverwrightArgumentsProvider")
                    .error("the method has no technique annotation", "Add one, such as @Pairwise.");
        }
        MethodRun method = MethodRun.start(context);
        int count = method.plan().leadingParameters();
        FedCases fed = FedCases.open(context);
        boolean whole = !ReportingSession.of(context).picksInvocations();
        return method.cases().map(run -> {
            // A case that stops before its body is never recognised, and must not pass for one left out on purpose.
            if (whole) {
                run.select();
            }
            List<@Nullable Object> values = valuesOf(run, count);
            fed.add(run, values);
            return labelled(values);
        });
    }

    // JUnit would show an object's identity and a string's control characters.
    private static Named<@Nullable Object> named(@Nullable Object value) {
        String label = value instanceof TestCase testCase
                ? (testCase.isValid() ? "valid" : "invalid")
                : ValueLabels.of(value).orElseGet(() -> ValueLabels.typeOf(value));
        return Named.of(label.isBlank() ? "value" : DisplayText.visible(label), value);
    }
}
