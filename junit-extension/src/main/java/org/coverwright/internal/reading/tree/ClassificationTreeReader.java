package org.coverwright.internal.reading.tree;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.AllCombinations;
import org.coverwright.BaseChoice;
import org.coverwright.Boundaries;
import org.coverwright.CauseEffect;
import org.coverwright.ClassificationTree;
import org.coverwright.DecisionTable;
import org.coverwright.EachChoice;
import org.coverwright.ErrorGuessing;
import org.coverwright.Pairwise;
import org.coverwright.Partitions;
import org.coverwright.RandomCases;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Source;
import org.coverwright.internal.format.tree.Outline;
import org.coverwright.internal.format.tree.TreeRules;
import org.coverwright.internal.reading.Records;
import org.coverwright.internal.reading.Slot;
import org.coverwright.internal.reading.TechniqueReader;
import org.coverwright.internal.reading.TestMethod;
import org.coverwright.internal.tree.Combination;
import org.coverwright.internal.tree.Dependency;
import org.coverwright.internal.tree.Inputs;
import org.coverwright.internal.tree.Tree;
import org.coverwright.internal.tree.Trees;
import org.junit.platform.commons.support.AnnotationSupport;

/** Reads {@link ClassificationTree}. */
public final class ClassificationTreeReader implements TechniqueReader<ClassificationTree> {

    private static final String NAME = "@ClassificationTree";

    /** These give each parameter a value in every case. */
    private static final List<Class<? extends Annotation>> FLAT_TECHNIQUES = List.of(
            Pairwise.class,
            AllCombinations.class,
            EachChoice.class,
            BaseChoice.class,
            Partitions.class,
            Boundaries.class,
            RandomCases.class,
            ErrorGuessing.class,
            DecisionTable.class,
            CauseEffect.class);

    @Override
    public Design design(ClassificationTree annotation, TestMethod method, Options options) {
        if (!method.findAll(ValidWhen.class).isEmpty()) {
            throw method.place()
                    .error(
                            NAME + " cannot honour @ValidWhen",
                            "Mark a class as invalid with ~, or rule cases out with @Constraint or dependencies = \"...\".");
        }
        method.signature().parameters().stream()
                .flatMap(Slot::tree)
                .forEach(slot -> refuseOn(slot.type(), ValidWhen.class));

        if (annotation.value().isBlank() && annotation.file().isBlank()) {
            var tree = new Tree(new Place(NAME));
            return design(annotation, tree, new TypeTree(tree, method), options);
        }
        Source source = method.source(NAME, annotation.value(), annotation.file());
        var tree = new Tree(source.place());
        var inputs = new OutlineTree(tree, Outline.read(source), method);
        inputs.optionalParameters().stream()
                .findFirst()
                .ifPresent(
                        name -> method.refuseBeside("a tree in which '" + name + "' can be absent", FLAT_TECHNIQUES));
        Design design = design(annotation, tree, inputs, options);
        return design.withCases(inputs.namingEveryParameter(design.cases()));
    }

    private static Design design(ClassificationTree annotation, Tree tree, Inputs inputs, Options options) {
        var place = new Place(NAME);
        Combination rule = annotation.combination().isBlank()
                ? Combination.minimal(tree)
                : TreeRules.combination(new Source(annotation.combination(), place.then("combination")), tree);
        List<Dependency> dependencies = Stream.of(annotation.dependencies())
                .map(text -> TreeRules.dependency(new Source(text, place.then("dependencies")), tree))
                .toList();
        return Trees.design(tree, rule, dependencies, inputs, options);
    }

    /** For a record's rule that the tree cannot honour. */
    static void refuseOn(Class<?> type, Class<? extends Annotation> rule) {
        if (Records.isRecord(type)
                && Stream.<AnnotatedElement>concat(Stream.of(type), Stream.of(type.getDeclaredMethods()))
                        .anyMatch(element -> !AnnotationSupport.findRepeatableAnnotations(element, rule)
                                .isEmpty())) {
            throw new Place(type.getSimpleName())
                    .error(
                            NAME + " cannot honour the @" + rule.getSimpleName() + " of this record",
                            "State the rule between classes, in dependencies = \"...\".");
        }
    }
}
