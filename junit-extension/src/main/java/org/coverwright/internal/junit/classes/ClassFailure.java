package org.coverwright.internal.junit.classes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.junit.platform.TestNodes;
import org.coverwright.internal.junit.structure.AnnotationScope;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodId.EnclosingClass;
import org.coverwright.internal.structure.model.ClassStructure;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * The failure of a test class outside any of its tests, as in {@code @BeforeAll} or {@code @AfterAll}.
 *
 * @param place the class, after those that it ran in
 * @param classesWithin its name and those of the nested classes that ran in it
 */
public record ClassFailure(List<EnclosingClass> place, Set<String> classesWithin, String description) {

    /**
     * Empty unless the node is a class. A missed structural minimum is ignored, since the report shows it elsewhere.
     */
    public static Optional<ClassFailure> of(TestIdentifier node, Throwable thrown, TestPlan plan, ClassRuns classRuns) {
        if (!(node.getSource().orElse(null) instanceof ClassSource) || isStructuralShortfall(thrown)) {
            return Optional.empty();
        }
        List<EnclosingClass> place = TestPlaces.classesAround(node, plan, classRuns);
        Set<String> within = TestNodes.classSources(TestNodes.subtree(node, plan))
                .map(ClassSource::getClassName)
                .collect(Collectors.toSet());
        String description = FailureSymptom.of(thrown).brief();
        return place.isEmpty() ? Optional.empty() : Optional.of(new ClassFailure(place, within, description));
    }

    private static boolean isStructuralShortfall(Throwable thrown) {
        return thrown instanceof AssertionError
                && Stream.of(thrown.getStackTrace())
                        .limit(1)
                        .anyMatch(frame -> frame.getClassName().equals(AnnotationScope.class.getName()));
    }

    /** Whether the method ran in the failed class or, if one invocation of the class failed, in that invocation. */
    public boolean concerns(MethodId method) {
        if (!classesWithin.contains(method.className())) {
            return false;
        }
        List<EnclosingClass> nesting = method.nesting();
        if (nesting.isEmpty()) {
            return place.stream()
                    .allMatch(each -> each.invocation().isEmpty()
                            && ClassStructure.isWithin(method.className(), each.className()));
        }
        return nesting.size() >= place.size()
                && IntStream.range(0, place.size()).allMatch(i -> covers(place.get(i), nesting.get(i)));
    }

    /** A class that is not one invocation stands for all its invocations. */
    private static boolean covers(EnclosingClass failed, EnclosingClass around) {
        return failed.equals(around)
                || (failed.invocation().isEmpty() && failed.className().equals(around.className()));
    }
}
