package org.coverwright.internal.jupiter.structure;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.StructuralCoverage;
import org.coverwright.internal.coverage.structure.Minimums;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.structure.Measure;
import org.coverwright.internal.jupiter.Pit;
import org.junit.platform.commons.support.AnnotationSupport;

/** What one {@link StructuralCoverage} annotation asks for. */
record Demand(List<Class<?>> classes, Minimums minimums) {

    static Optional<Demand> on(AnnotatedElement element) {
        String name = element instanceof Method method ? method.getName() : ((Class<?>) element).getName();
        return annotationOn(element).map(annotation -> read(annotation, new Place("@StructuralCoverage on " + name)));
    }

    /** Those that can be measured, whatever else is wrong with the annotation. */
    static Stream<Class<?>> classesNamedBy(AnnotatedElement element) {
        return annotationOn(element).stream()
                .flatMap(annotation -> Stream.<Class<?>>of(annotation.value()))
                .filter(type -> !type.isPrimitive() && !type.isArray());
    }

    // PIT rewrites the same classes, and a minimum that one case cannot reach would kill every mutant.
    private static Optional<StructuralCoverage> annotationOn(AnnotatedElement element) {
        return Pit.isRunning() ? Optional.empty() : AnnotationSupport.findAnnotation(element, StructuralCoverage.class);
    }

    private static Demand read(StructuralCoverage annotation, Place place) {
        List<Class<?>> classes = List.of(annotation.value());
        if (classes.isEmpty()) {
            throw place.error("it names no class", "List the classes to measure.");
        }
        for (Class<?> type : classes) {
            if (type.isPrimitive() || type.isArray()) {
                throw place.error(type.getSimpleName() + " has no code", "List only classes and interfaces.");
            }
        }
        var percentages = new EnumMap<Measure, Double>(Measure.class);
        percentages.put(Measure.STATEMENTS, annotation.statements());
        percentages.put(Measure.DECISIONS, annotation.decisions());
        percentages.put(Measure.CONDITIONS, annotation.conditions());
        percentages.put(Measure.CONDITION_COMBINATIONS, annotation.conditionCombinations());
        percentages.put(Measure.MCDC, annotation.mcdc());
        percentages.put(Measure.MCDC_UNIQUE_CAUSE, annotation.mcdcUniqueCause());
        percentages.put(Measure.DEF_USE, annotation.defUse());
        percentages.put(Measure.ALL_DEFS, annotation.allDefs());
        percentages.put(Measure.COMPUTATION_USES, annotation.computationUses());
        percentages.put(Measure.PREDICATE_USES, annotation.predicateUses());
        percentages.put(Measure.ALL_USES, annotation.allUses());
        percentages.forEach((measure, minimum) -> {
            if (!(minimum >= 0 && minimum <= 100)) {
                throw place.error(
                        "the minimum for " + measure.kind() + " is " + minimum, "Write a percentage from 0 to 100.");
            }
        });
        percentages.values().removeIf(minimum -> minimum == 0);
        return new Demand(classes, new Minimums(percentages));
    }
}
