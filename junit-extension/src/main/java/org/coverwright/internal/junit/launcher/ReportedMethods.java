package org.coverwright.internal.junit.launcher;

import java.lang.reflect.AnnotatedElement;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.junit.classes.ClassRuns;
import org.coverwright.internal.junit.classes.PlannedTest;
import org.coverwright.internal.junit.classes.TestPlaces;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.junit.platform.TestNodes;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.result.MethodId;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Finds the methods of a test plan that will have an entry in the report. */
final class ReportedMethods {

    private final TestPlan plan;
    private final ClassRuns classRuns;
    private final Set<String> names = new LinkedHashSet<>();

    private ReportedMethods(TestPlan plan, ClassRuns classRuns) {
        this.plan = plan;
        this.classRuns = classRuns;
    }

    /** The methods' short names, such as {@code CheckoutTest.checkout}. */
    static List<String> namesIn(TestPlan plan, ClassRuns classRuns) {
        var found = new ReportedMethods(plan, classRuns);
        plan.getRoots().forEach(found::collect);
        return List.copyOf(found.names);
    }

    // Reported methods are test templates, which are containers. So a plain test costs no reflection here.
    private void collect(TestIdentifier container) {
        try {
            if (container.getSource().orElse(null) instanceof ClassSource type
                    && TestNodes.loaderOfOtherCopy(type.getJavaClass()).isPresent()) {
                return; // The other copy of Coverwright reports this class's methods.
            }
            if (JupiterIds.isClassTemplate(container.getUniqueIdObject())) {
                PlannedTest.under(container, plan, classRuns)
                        .filter(test -> test.hasClassTechnique() || isReported(test.element()))
                        .forEach(test -> names.add(test.id().shortName()));
            } else if (container.getSource().orElse(null) instanceof MethodSource source) {
                if (isReported(source.getJavaMethod())) {
                    names.add(MethodId.of(source.getJavaClass(), source.getJavaMethod())
                            .within(TestPlaces.classesAround(container, plan, classRuns))
                            .shortName());
                }
            } else {
                plan.getChildren(container).stream()
                        .filter(TestIdentifier::isContainer)
                        .forEach(this::collect);
            }
        } catch (JUnitException | LinkageError e) {
            // Other engines name methods that no class has, and a class that cannot be loaded fails by itself.
            FaultLog.debug("look for techniques in " + container.getUniqueId(), e);
        }
    }

    private static boolean isReported(AnnotatedElement element) {
        return TechniqueAnnotations.isAnyOn(element) || TechniqueAnnotations.hasInputCoverage(element);
    }
}
