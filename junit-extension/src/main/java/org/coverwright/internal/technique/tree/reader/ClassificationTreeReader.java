package org.coverwright.internal.technique.tree.reader;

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
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.PartDemands;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.method.UnnamedParts;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.technique.tree.CombinationRule;
import org.coverwright.internal.technique.tree.DependencyRule;
import org.coverwright.internal.technique.tree.TreeDesigner;
import org.coverwright.internal.technique.tree.TreeInputs;
import org.coverwright.internal.technique.tree.TreeModel;
import org.coverwright.internal.technique.tree.format.TreeRuleParser;
import org.coverwright.internal.technique.tree.format.TreeText;
import org.junit.platform.commons.support.AnnotationSupport;

/** Reads {@link ClassificationTree}. */
public final class ClassificationTreeReader implements TechniqueReader<ClassificationTree> {

    private static final String NAME = "@ClassificationTree";

    /** Techniques that give each parameter a value in every case, which a tree with optional parameters cannot accept. */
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
    public Design design(ClassificationTree annotation, TestMethod method, DesignOptions options) {
        if (!method.findAll(ValidWhen.class).isEmpty()) {
            throw method.place()
                    .error(
                            NAME + " cannot honour @ValidWhen",
                            "Mark a class as invalid with ~, or rule cases out with @Constraint or dependencies = \"...\".");
        }
        method.signature().parameters().stream()
                .flatMap(ValueSlot::tree)
                .forEach(slot -> refuseOn(slot.type(), ValidWhen.class));

        if (annotation.value().isBlank() && annotation.file().isBlank()) {
            var tree = new TreeModel(new ModelLocation(NAME));
            var types = new TypeTreeBuilder(tree, method);
            return UnnamedParts.addedTo(
                    design(annotation, tree, types, options), method, types.filled(), PartDemands.ofTree(method, true));
        }
        ModelSource source = method.source(NAME, annotation.value(), annotation.file());
        var tree = new TreeModel(source.place());
        var inputs = new OutlineTreeBuilder(tree, TreeText.read(source), method);
        inputs.optionalParameters().stream()
                .findFirst()
                .ifPresent(
                        name -> method.refuseBeside("a tree in which '" + name + "' can be absent", FLAT_TECHNIQUES));
        Design design = design(annotation, tree, inputs, options);
        return UnnamedParts.addedTo(
                design.withCases(inputs.namingEveryParameter(design.cases())),
                method,
                inputs.filled(),
                PartDemands.ofTree(method, false));
    }

    private static Design design(
            ClassificationTree annotation, TreeModel tree, TreeInputs inputs, DesignOptions options) {
        var place = new ModelLocation(NAME);
        CombinationRule rule = annotation.combination().isBlank()
                ? CombinationRule.minimal(tree)
                : TreeRuleParser.combination(
                        new ModelSource(annotation.combination(), place.then("combination")), tree);
        List<DependencyRule> dependencies = Stream.of(annotation.dependencies())
                .map(text -> TreeRuleParser.dependency(new ModelSource(text, place.then("dependencies")), tree))
                .toList();
        return TreeDesigner.design(tree, rule, dependencies, inputs, options);
    }

    /** Refuses a record type that carries this kind of rule, since a tree cannot honour it. */
    static void refuseOn(Class<?> type, Class<? extends Annotation> rule) {
        if (RecordTypes.isRecord(type)
                && Stream.<AnnotatedElement>concat(Stream.of(type), Stream.of(type.getDeclaredMethods()))
                        .anyMatch(element -> !AnnotationSupport.findRepeatableAnnotations(element, rule)
                                .isEmpty())) {
            throw new ModelLocation(type.getSimpleName())
                    .error(
                            NAME + " cannot honour the @" + rule.getSimpleName() + " of this record",
                            "State the rule between classes, in dependencies = \"...\".");
        }
    }
}
