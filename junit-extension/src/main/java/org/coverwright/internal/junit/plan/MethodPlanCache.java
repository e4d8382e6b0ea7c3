package org.coverwright.internal.junit.plan;

import java.lang.ref.SoftReference;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.coverwright.ModelException;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.junit.build.PitDetection;
import org.coverwright.internal.junit.platform.ExtensionContexts;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Caches the plans of one reporting session, since Surefire discovers each class twice before it runs it. The cache
 * ends with the session, because model files may change between the sessions of a long-lived JVM.
 */
public final class MethodPlanCache {
    // Lasts for the JVM: PIT opens a session for each mutant, and a design made on a mutant could lack the case it asks
    // for.
    private static final MethodPlanCache FOR_PITS_JVM = new MethodPlanCache();

    private final Map<List<Object>, SoftReference<MethodPlan>> plans = new ConcurrentHashMap<>();
    // Only a model that is too large can take long to refuse. Another fault, such as a missing file, may be gone after
    // @BeforeAll.
    private final Map<List<Object>, ModelException> oversized = new ConcurrentHashMap<>();

    private MethodPlanCache() {}

    public static MethodPlanCache forNewSession() {
        return PitDetection.isRunning() ? FOR_PITS_JVM : new MethodPlanCache();
    }

    /**
     * The plan of a method that is not running. Empty if making it needs code that a test could notice.
     *
     * @throws ModelException if the model or a setting is at fault
     */
    public Optional<MethodPlan> inAdvance(Class<?> testClass, Method method, RunSettings settings) {
        var access = UserCodeAccess.inertOnly();
        try {
            access.requireTypesOf(testClass, method);
            return latest(testClass, method, settings)
                    .or(() -> Optional.of(make(testClass, method, settings, access)))
                    .filter(plan -> !plan.callsUserMethods());
        } catch (UserCodeAccess.Denied e) {
            return Optional.empty();
        }
    }

    /**
     * The plan of the method or the class that is starting. Providers are asked anew, since {@code @BeforeAll} may have run again.
     *
     * @throws ModelException if the model or a setting is at fault
     */
    public MethodPlan forRun(ExtensionContext template, RunSettings settings) {
        Class<?> testClass = template.getRequiredTestClass();

        // Only the PER_CLASS classes around a template have an instance yet.
        List<Object> instances = ExtensionContexts.lineage(template)
                .flatMap(context -> context.getTestInstance().stream())
                .toList();
        if (template.getTestMethod().isEmpty()) {
            return MethodPlan.ofClass(testClass, settings, UserCodeAccess.full(instances));
        }
        Method method = template.getRequiredTestMethod();
        return latest(testClass, method, settings)
                .filter(plan -> !plan.callsUserMethods()
                        || (PitDetection.isRunning()
                                && !plan.method().userCode().hasCalledTestInstance()))
                .orElseGet(() -> make(testClass, method, settings, UserCodeAccess.full(instances)));
    }

    /** The last plan that was made for the method, if it is still kept. */
    Optional<MethodPlan> latest(Class<?> testClass, Method method, RunSettings settings) {
        return Optional.ofNullable(plans.get(keyOf(testClass, method, settings)))
                .map(SoftReference::get);
    }

    private MethodPlan make(Class<?> testClass, Method method, RunSettings settings, UserCodeAccess access) {
        List<Object> key = keyOf(testClass, method, settings);
        ModelException refusal = oversized.get(key);
        if (refusal != null) {
            throw refusal.withRemedy(refusal.remedy()); // A copy, since JUnit may add to what a test throws.
        }
        try {
            MethodPlan plan = MethodPlan.of(testClass, method, settings, access);
            access.designEnded();
            plans.put(key, new SoftReference<>(plan));
            return plan;
        } catch (ModelException fault) {
            if (DesignOptions.isOverLimit(fault) && !access.hasCalled()) {
                oversized.put(key, fault);
            }
            throw fault;
        }
    }

    /** A list and no record, since a JVM takes milliseconds to link a record's equals and hashCode. */
    private static List<Object> keyOf(Class<?> testClass, Method method, RunSettings settings) {
        return List.of(testClass, method, settings.designSettings(), settings.confirmsCauses());
    }
}
