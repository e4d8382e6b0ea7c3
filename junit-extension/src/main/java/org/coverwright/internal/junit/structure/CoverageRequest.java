package org.coverwright.internal.junit.structure;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.StructuralCases;
import org.coverwright.StructuralCoverage;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.junit.build.PitDetection;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.result.StructureMinimums;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;

/** What one {@link StructuralCoverage} or {@link StructuralCases} annotation asks to have measured. */
public record CoverageRequest(
        List<Class<?>> classes, List<String> methods, StructureMinimums minimums, ModelLocation place) {

    public static Optional<CoverageRequest> on(AnnotatedElement element) {
        String name = element instanceof Method method ? method.getName() : ((Class<?>) element).getName();
        return annotationOn(element, StructuralCoverage.class)
                .map(annotation -> read(annotation, new ModelLocation("@StructuralCoverage on " + name)));
    }

    /** What the element's {@link StructuralCases} names. It has no minimums. */
    public static Optional<CoverageRequest> ofSearch(Method method) {
        var place = new ModelLocation("@StructuralCases on " + method.getName());
        return annotationOn(method, StructuralCases.class)
                .map(annotation -> new CoverageRequest(
                        checked(annotation.value(), place),
                        List.of(annotation.methods()),
                        new StructureMinimums(Map.of()),
                        place));
    }

    /** Whether the class, or one of its methods, asks for a minimum. */
    public static boolean hasMinimums(Class<?> testClass) {
        return Stream.<AnnotatedElement>concat(Stream.of(testClass), annotatedMethods(testClass))
                .flatMap(element -> on(element).stream())
                .anyMatch(request -> !request.minimums.percentages().isEmpty());
    }

    public static Stream<Method> annotatedMethods(Class<?> testClass) {
        return Stream.of(StructuralCoverage.class, StructuralCases.class)
                .flatMap(type ->
                        AnnotationSupport.findAnnotatedMethods(testClass, type, HierarchyTraversalMode.TOP_DOWN)
                                .stream())
                .distinct();
    }

    /** The measurable classes that the element's annotations name, even if those are otherwise invalid. */
    public static Stream<Class<?>> classesNamedBy(AnnotatedElement element) {
        return Stream.<Class<?>[]>concat(
                        annotationOn(element, StructuralCoverage.class).stream().map(StructuralCoverage::value),
                        annotationOn(element, StructuralCases.class).stream().map(StructuralCases::value))
                .<Class<?>>flatMap(Stream::of)
                .filter(type -> !type.isPrimitive() && !type.isArray());
    }

    // PIT rewrites the same classes, and a minimum that one case cannot reach would kill every mutant.
    private static <A extends Annotation> Optional<A> annotationOn(AnnotatedElement element, Class<A> type) {
        return PitDetection.isRunning() ? Optional.empty() : AnnotationSupport.findAnnotation(element, type);
    }

    private static List<Class<?>> checked(Class<?>[] named, ModelLocation place) {
        List<Class<?>> classes = List.of(named);
        if (classes.isEmpty()) {
            throw place.error("it names no class", "List the classes to measure.");
        }
        for (Class<?> type : classes) {
            if (type.isPrimitive() || type.isArray()) {
                throw place.error(type.getSimpleName() + " has no code", "List only classes and interfaces.");
            }
        }
        return classes;
    }

    private static CoverageRequest read(StructuralCoverage annotation, ModelLocation place) {
        List<Class<?>> classes = checked(annotation.value(), place);
        var percentages = new EnumMap<StructuralMeasure, Double>(StructuralMeasure.class);
        percentages.put(StructuralMeasure.STATEMENTS, annotation.statements());
        percentages.put(StructuralMeasure.DECISIONS, annotation.decisions());
        percentages.put(StructuralMeasure.CONDITIONS, annotation.conditions());
        percentages.put(StructuralMeasure.CONDITION_COMBINATIONS, annotation.conditionCombinations());
        percentages.put(StructuralMeasure.MCDC, annotation.mcdc());
        percentages.put(StructuralMeasure.MCDC_UNIQUE_CAUSE, annotation.mcdcUniqueCause());
        percentages.put(StructuralMeasure.DEF_USE, annotation.defUse());
        percentages.put(StructuralMeasure.ALL_DEFS, annotation.allDefs());
        percentages.put(StructuralMeasure.COMPUTATION_USES, annotation.computationUses());
        percentages.put(StructuralMeasure.PREDICATE_USES, annotation.predicateUses());
        percentages.put(StructuralMeasure.ALL_USES, annotation.allUses());
        percentages.forEach((measure, minimum) -> {
            if (!(minimum >= 0 && minimum <= 100)) {
                throw place.error(
                        "the minimum for " + measure.kind() + " is " + minimum, "Write a percentage from 0 to 100.");
            }
        });
        percentages.values().removeIf(minimum -> minimum == 0);
        return new CoverageRequest(classes, List.of(annotation.methods()), new StructureMinimums(percentages), place);
    }
}
