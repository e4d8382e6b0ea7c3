package org.coverwright.internal.junit.classes;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.junit.discovery.ClassTemplateMembers;
import org.coverwright.internal.junit.plan.ClassTechniques;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.plan.MethodPlanCache;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.result.CoverageTally;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;

/**
 * One run of a class with a technique, which matches generated cases to Jupiter's invocations. Jupiter does not say
 * which argument source an invocation came from, but it registers each invocation before it asks for the next
 * arguments. So the invocation belongs to the case that was offered last.
 */
public final class ClassRun {
    private @Nullable ClassCase onOffer;
    private int offered;

    /** The selected cases, each of which is on offer from when the stream yields it until Jupiter registers it. */
    public Stream<ClassCase> offerEach(MethodPlan plan, CoverageTally tally, List<Integer> indexes) {
        return indexes.stream()
                .map(index -> offer(new ClassCase(plan, tally, index)))
                .onClose(this::take);
    }

    /** Designs a class that is not running. Empty if that calls a user's method, which may rely on @BeforeAll. */
    public static Optional<MethodPlan> planWithoutProviders(Class<?> testClass, RunSettings settings) {
        try {
            return Optional.of(MethodPlan.ofClass(
                    testClass, settings, UserCodeAccess.full(List.of()).limitedToCalled()));
        } catch (UserCodeAccess.Denied e) {
            return Optional.empty();
        }
    }

    /** Whether {@code coverwright.case} may name a case of a method or nested class, so that this class must run. */
    public static boolean namesCaseInside(ExtensionContext template, RunSettings settings, MethodPlanCache plans) {
        return !settings.caseIds().isEmpty()
                && namesCaseAmong(ClassTemplateMembers.of(UniqueId.parse(template.getUniqueId())), settings, plans);
    }

    private static boolean namesCaseAmong(
            List<ClassTemplateMembers.TemplateMember> members, RunSettings settings, MethodPlanCache plans) {
        return members.stream()
                .anyMatch(member -> namesCaseOf(member.source(), settings, plans)
                        || namesCaseAmong(member.members(), settings, plans));
    }

    private static boolean namesCaseOf(TestSource source, RunSettings settings, MethodPlanCache plans) {
        Optional<MethodPlan> plan;
        try {
            if (source instanceof MethodSource method
                    && !TechniqueAnnotations.on(method.getJavaMethod()).isEmpty()) {
                plan = plans.inAdvance(method.getJavaClass(), method.getJavaMethod(), settings);
            } else if (source instanceof ClassSource type
                    && ClassTechniques.annotatedType(type.getJavaClass()).isPresent()) {
                plan = planWithoutProviders(type.getJavaClass(), settings);
            } else {
                return false;
            }
        } catch (ModelException e) {
            return true; // The member fails with this error when it runs.
        }
        return plan.isEmpty() || !plan.get().selected(settings).isEmpty();
    }

    private synchronized ClassCase offer(ClassCase next) {
        onOffer = next;
        offered++;
        return next;
    }

    /** The case of the invocation that Jupiter is registering. Empty for a row that another source gave. */
    synchronized Optional<ClassCase> take() {
        Optional<ClassCase> taken = Optional.ofNullable(onOffer);
        onOffer = null;
        return taken;
    }

    /** How many of Jupiter's numbers the generated cases have used so far. */
    synchronized int offered() {
        return offered;
    }
}
