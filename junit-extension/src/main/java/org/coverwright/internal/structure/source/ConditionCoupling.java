package org.coverwright.internal.structure.source;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.coverwright.internal.structure.model.EvaluationFeasibility;
import org.jspecify.annotations.Nullable;

/**
 * Finds the conditions of a decision that test the same thing, such as {@code a} and {@code !a}, or {@code x > 5} and
 * {@code x > 0}. Each such subject gets a few sample values, one for each way in which its tests can come out. An
 * evaluation is contradictory if no sample gives all its values.
 */
public final class ConditionCoupling {
    private static final Object ANOTHER_VALUE = new Object();
    private static final Set<TypeKind> INTEGRAL =
            EnumSet.of(TypeKind.BYTE, TypeKind.SHORT, TypeKind.CHAR, TypeKind.INT, TypeKind.LONG);
    private static final Set<Tree.Kind> STEPS = EnumSet.of(
            Tree.Kind.PREFIX_INCREMENT,
            Tree.Kind.PREFIX_DECREMENT,
            Tree.Kind.POSTFIX_INCREMENT,
            Tree.Kind.POSTFIX_DECREMENT);
    private static final Map<Tree.Kind, IntPredicate> RELATIONS = Map.of(
            Tree.Kind.EQUAL_TO, sign -> sign == 0,
            Tree.Kind.NOT_EQUAL_TO, sign -> sign != 0,
            Tree.Kind.LESS_THAN, sign -> sign < 0,
            Tree.Kind.LESS_THAN_EQUAL, sign -> sign <= 0,
            Tree.Kind.GREATER_THAN, sign -> sign > 0,
            Tree.Kind.GREATER_THAN_EQUAL, sign -> sign >= 0);

    private final List<CoupledTests> subjects = new ArrayList<>();

    /**
     * A condition as a comparison of a subject with a constant.
     *
     * @param mirrored whether the constant is on the left
     * @param ordered whether the subject is sure to be a number other than NaN
     * @param stable whether the subject is sure to keep its value throughout the decision
     */
    private record SubjectTest(
            Object subject, Tree.Kind relation, Object constant, boolean mirrored, boolean ordered, boolean stable) {
        boolean holdsAt(Object sample) {
            if (sample instanceof BigDecimal value && constant instanceof BigDecimal bound) {
                return requireNonNull(RELATIONS.get(relation))
                        .test(mirrored ? bound.compareTo(value) : value.compareTo(bound));
            }
            return sample.equals(constant) ? relation == Tree.Kind.EQUAL_TO : relation == Tree.Kind.NOT_EQUAL_TO;
        }

        Stream<Object> samples() {
            BigDecimal step = ordered ? BigDecimal.ONE : BigDecimal.ONE.movePointLeft(30);
            Stream<Object> near = constant instanceof BigDecimal bound
                    ? Stream.of(bound.subtract(step), bound, bound.add(step))
                    : Stream.of(constant);
            return ordered ? near : Stream.concat(near, Stream.of(ANOTHER_VALUE));
        }
    }

    /** @param samples for each sample of one subject, the conditions that are true there */
    private record CoupledTests(BitSet conditions, Set<BitSet> samples, boolean stable) {
        boolean allow(String values) {
            return samples.stream()
                    .anyMatch(sample -> conditions.stream()
                            .allMatch(i -> values.charAt(i) == '-' || sample.get(i) == (values.charAt(i) == 't')));
        }
    }

    ConditionCoupling(List<TreePath> conditions, CompilerSemantics semantics) {
        if (conditions.size() < 2 || conditions.stream().anyMatch(each -> assigns(each.getLeaf()))) {
            return;
        }
        List<SubjectTest> tests =
                conditions.stream().map(each -> read(each, semantics)).toList();
        var bySubject = new HashMap<Object, BitSet>();
        for (int i = 0; i < tests.size(); i++) {
            bySubject
                    .computeIfAbsent(tests.get(i).subject, unused -> new BitSet())
                    .set(i);
        }
        bySubject.values().removeIf(coupled -> coupled.cardinality() < 2);
        for (BitSet coupled : bySubject.values()) {
            var samples = new HashSet<BitSet>();
            coupled.stream().mapToObj(tests::get).flatMap(SubjectTest::samples).forEach(sample -> {
                var holding = new BitSet();
                coupled.stream().forEach(i -> holding.set(i, tests.get(i).holdsAt(sample)));
                samples.add(holding);
            });
            subjects.add(new CoupledTests(coupled, samples, coupled.stream().allMatch(i -> tests.get(i).stable)));
        }
    }

    /** @param values {@code t}, {@code f} or {@code -} for each condition */
    public EvaluationFeasibility feasibilityOf(String values) {
        return subjects.stream()
                .filter(each -> !each.allow(values))
                .map(each -> each.stable ? EvaluationFeasibility.IMPOSSIBLE : EvaluationFeasibility.NEEDS_CHANGE)
                .max(Comparator.naturalOrder())
                .orElse(EvaluationFeasibility.POSSIBLE);
    }

    private static boolean assigns(Tree condition) {
        var found = new ArrayList<Tree>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree != null
                        && (tree instanceof AssignmentTree
                                || tree instanceof CompoundAssignmentTree
                                || STEPS.contains(tree.getKind()))) {
                    found.add(tree);
                }
                return super.scan(tree, null);
            }
        }.scan(condition, null);
        return !found.isEmpty();
    }

    private static SubjectTest read(TreePath path, CompilerSemantics semantics) {
        if (path.getLeaf() instanceof BinaryTree binary && RELATIONS.containsKey(binary.getKind())) {
            return comparison(
                    DecisionReader.withoutParentheses(new TreePath(path, binary.getLeftOperand())),
                    binary.getKind(),
                    DecisionReader.withoutParentheses(new TreePath(path, binary.getRightOperand())),
                    semantics);
        }
        if (path.getLeaf() instanceof MethodInvocationTree call
                && call.getArguments().size() == 1
                && call.getMethodSelect() instanceof MemberSelectTree select
                && select.getIdentifier().contentEquals("equals")) {
            SubjectTest test = comparison(
                    new TreePath(path, select.getExpression()),
                    Tree.Kind.EQUAL_TO,
                    new TreePath(path, call.getArguments().get(0)),
                    semantics);
            return new SubjectTest(
                    List.of(test.subject, "equals"), test.relation, test.constant, test.mirrored, false, false);
        }
        return new SubjectTest(
                identity(path, semantics), Tree.Kind.EQUAL_TO, true, false, false, isLocal(path, semantics));
    }

    private static SubjectTest comparison(
            TreePath left, Tree.Kind relation, TreePath right, CompilerSemantics semantics) {
        boolean integral = Stream.of(left, right).allMatch(side -> INTEGRAL.contains(semantics.kindOf(side)));
        for (TreePath side : List.of(right, left)) {
            Optional<Object> constant = constant(side, semantics);
            if (constant.isPresent()) {
                TreePath subject = side.equals(right) ? left : right;
                // Java rounds where it compares with a floating-point number, and these samples do not.
                boolean exact = integral || !(constant.get() instanceof BigDecimal);
                return new SubjectTest(
                        List.of(identity(subject, semantics), constant.get() instanceof BigDecimal),
                        relation,
                        constant.get(),
                        side.equals(left),
                        integral,
                        exact && isLocal(subject, semantics));
            }
        }
        // The subject of two variables is the sign of their difference.
        boolean mirrored = left.getLeaf().toString().compareTo(right.getLeaf().toString()) > 0;
        boolean equality = relation == Tree.Kind.EQUAL_TO || relation == Tree.Kind.NOT_EQUAL_TO;
        // Two boxed numbers may be neither less, nor greater, nor the same object.
        boolean byIdentity = equality
                && !semantics.kindOf(left).isPrimitive()
                && !semantics.kindOf(right).isPrimitive();
        List<Object> pair = List.of(
                identity(mirrored ? right : left, semantics), identity(mirrored ? left : right, semantics), byIdentity);
        return new SubjectTest(
                pair,
                relation,
                BigDecimal.ZERO,
                mirrored,
                integral,
                isLocal(left, semantics) && isLocal(right, semantics));
    }

    private static boolean isLocal(TreePath path, CompilerSemantics semantics) {
        return path.getLeaf() instanceof IdentifierTree && semantics.namesLocalVariable(path);
    }

    // Two patterns in one decision may bind the same name.
    private static Object identity(TreePath path, CompilerSemantics semantics) {
        return isLocal(path, semantics)
                ? semantics.trees().getElement(path)
                : path.getLeaf().toString();
    }

    private static Optional<Object> constant(TreePath path, CompilerSemantics semantics) {
        Object value = null;
        if (path.getLeaf() instanceof LiteralTree literal) {
            value = literal.getKind() == Tree.Kind.NULL_LITERAL ? Tree.Kind.NULL_LITERAL : literal.getValue();
        } else if (semantics.trees().getElement(path) instanceof VariableElement variable) {
            value = variable.getKind() == ElementKind.ENUM_CONSTANT ? variable : variable.getConstantValue();
        }
        if (value instanceof Character letter) {
            return Optional.of(BigDecimal.valueOf(letter));
        } else if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue())
                    ? Optional.of(new BigDecimal(number.toString()))
                    : Optional.empty();
        }
        return Optional.ofNullable(value);
    }
}
