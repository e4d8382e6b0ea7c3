package org.coverwright.internal.structure.trace;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.structure.model.CodeRelation;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A call that compares two of its operands, such as {@code startsWith}. It is known by its name and shape alone, so the
 * like methods of other libraries and of Kotlin count too.
 *
 * @param relation null if the call gives an order, as a comparator does
 * @param operands the receiver, if there is one, and the arguments
 * @param compared the indexes of the left and the right operand, or just of the left if the right is {@code constant}
 */
record ComparingCall(
        @Nullable CodeRelation relation,
        List<Type> operands,
        List<Integer> compared,
        @Nullable Object constant) {
    static final Type OBJECT = Type.getType(Object.class);

    private static final Set<String> ORDERING = Set.of("compareTo", "compareToIgnoreCase", "compare");
    private static final Set<String> SIGN_TESTS = Set.of("signum", "isNegative", "isZero", "isPositive");
    private static final Map<String, CodeRelation> RELATIONS = Map.ofEntries(
            Map.entry("equals", CodeRelation.EQUALS),
            Map.entry("areEqual", CodeRelation.EQUALS),
            Map.entry("contentEquals", CodeRelation.EQUALS),
            Map.entry("equalsIgnoreCase", CodeRelation.EQUALS_IGNORING_CASE),
            Map.entry("isEqual", CodeRelation.SAME_POSITION),
            Map.entry("isBefore", CodeRelation.LESS),
            Map.entry("isAfter", CodeRelation.LESS_OR_EQUAL),
            Map.entry("startsWith", CodeRelation.STARTS_WITH),
            Map.entry("endsWith", CodeRelation.ENDS_WITH),
            Map.entry("contains", CodeRelation.CONTAINS),
            Map.entry("containsKey", CodeRelation.CONTAINS),
            Map.entry("get", CodeRelation.CONTAINS),
            Map.entry("getOrDefault", CodeRelation.CONTAINS),
            Map.entry("indexOf", CodeRelation.CONTAINS),
            Map.entry("lastIndexOf", CodeRelation.CONTAINS),
            Map.entry("regionMatches", CodeRelation.CONTAINS));

    static Optional<ComparingCall> of(MethodInsnNode call) {
        String name = call.name.replace("$default", "");
        CodeRelation relation = RELATIONS.get(name);
        if (relation == null && !ORDERING.contains(name) && !SIGN_TESTS.contains(name)) {
            return ParsingCall.of(call);
        }
        var operands = new ArrayList<Type>();
        boolean hasReceiver = call.getOpcode() != Opcodes.INVOKESTATIC;
        if (hasReceiver) {
            operands.add(OBJECT);
        }
        Stream.of(Type.getArgumentTypes(call.desc)).map(ComparingCall::onStack).forEach(operands::add);
        if (SIGN_TESTS.contains(name)) {
            Object zero = call.owner.equals("java/time/Duration") ? Duration.ZERO : BigDecimal.ZERO;
            return Optional.of(new ComparingCall(null, operands, List.of(0), zero))
                    .filter(unused -> operands.equals(List.of(OBJECT)));
        }
        return comparedAmong(operands, hasReceiver && !call.owner.startsWith("java/"), call.owner)
                .map(compared -> new ComparingCall(relation, operands, compared, null));
    }

    /** @param mayBeTool whether a receiver with two arguments compares those, and is not compared itself */
    private static Optional<List<Integer>> comparedAmong(List<Type> operands, boolean mayBeTool, String owner) {
        List<Integer> objects = IntStream.range(0, operands.size())
                .filter(i -> operands.get(i).equals(OBJECT))
                .boxed()
                .toList();
        if (objects.size() >= 2) {
            int first = mayBeTool && objects.size() > 2 ? 1 : 0;
            return Optional.of(objects.subList(first, first + 2));
        }
        boolean ofCharacter = owner.equals("java/lang/String") && operands.size() > 1;
        boolean ofNumbers =
                objects.isEmpty() && operands.size() == 2 && operands.get(0).equals(operands.get(1));
        return ofCharacter || ofNumbers ? Optional.of(List.of(0, 1)) : Optional.empty();
    }

    private static Type onStack(Type type) {
        return type.getSort() >= Type.ARRAY ? OBJECT : type.getSort() <= Type.INT ? Type.INT_TYPE : type;
    }
}
