package org.coverwright.internal.result;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Which test method a result is for, and where it ran. One method may run in several places: in each subclass that
 * inherits its {@code @Nested} class, and in each invocation of a class template.
 *
 * @param className the test class that ran the method, which it may have inherited
 * @param method empty for the result of a technique on the class itself
 * @param parameterTypes with commas between, to tell overloads apart
 * @param nesting the classes that the method ran in, outermost first; empty if {@code className} alone is enough
 */
public record MethodId(String className, String method, String parameterTypes, List<EnclosingClass> nesting)
        implements Comparable<MethodId> {

    /**
     * A test class that a method ran in.
     *
     * @param invocation the name of the class template's invocation, the same in every JVM; or empty
     * @param caseId the id of the generated case that this invocation runs; or empty
     */
    public record EnclosingClass(String className, String invocation, String caseId)
            implements Comparable<EnclosingClass> {

        @Override
        public int compareTo(EnclosingClass other) {
            return Comparator.comparing(EnclosingClass::className)
                    // Shorter numbers first, so that [9] comes before [10].
                    .thenComparingInt(each -> each.caseId.isEmpty() ? each.invocation.indexOf(']') : 0)
                    .thenComparing(EnclosingClass::invocation)
                    .thenComparing(EnclosingClass::caseId)
                    .compare(this, other);
        }
    }

    public MethodId {
        boolean plain = nesting.stream().allMatch(each -> each.invocation().isEmpty()) && !hasInherited(nesting);
        nesting = plain ? List.of() : List.copyOf(nesting);
    }

    public MethodId(String className, String method, String parameterTypes) {
        this(className, method, parameterTypes, List.of());
    }

    public static MethodId of(Class<?> testClass, Method method) {
        return new MethodId(
                testClass.getName(),
                method.getName(),
                Arrays.stream(method.getParameterTypes())
                        .map(Class::getTypeName)
                        .collect(Collectors.joining(", ")));
    }

    /** The id of what a technique on the class itself covers. */
    public static MethodId ofClass(Class<?> testClass) {
        return new MethodId(testClass.getName(), "", "");
    }

    public MethodId within(List<EnclosingClass> classes) {
        return new MethodId(className, method, parameterTypes, classes);
    }

    public boolean isClass() {
        return method.isEmpty();
    }

    /** Whether the method ran in an inherited {@code @Nested} class, so that selecting that class is not enough. */
    public boolean isInInheritedClass() {
        return hasInherited(nesting);
    }

    /** The class to select in order to run this method. */
    public String outermostClass() {
        return isInInheritedClass() ? nesting.get(0).className() : className;
    }

    /** The names of the class template invocations that the method ran in, outermost first. */
    public List<String> invocations() {
        return nesting.stream()
                .map(EnclosingClass::invocation)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** The ids of the class-level cases that the method ran in, outermost first. */
    public List<String> enclosingCaseIds() {
        return nesting.stream()
                .map(EnclosingClass::caseId)
                .filter(id -> !id.isEmpty())
                .toList();
    }

    /** {@code CheckoutTest.checkout}, {@code CardTest > Contract$Refunds.refund} or {@code StoreTest.saves [2] H2}. */
    public String shortName() {
        return name(false);
    }

    /** As {@link #shortName}, with packages and parameter types, so that it is unique. */
    public String fullName() {
        return name(true);
    }

    private String name(boolean full) {
        var name = new StringBuilder();
        for (int i = 1; i < nesting.size(); i++) {
            if (isInherited(nesting, i)) {
                name.append(shown(nesting.get(i - 1).className(), full)).append(" > ");
            }
        }
        name.append(shown(className, full));
        if (!isClass()) {
            name.append('.').append(method).append(full ? "(" + parameterTypes + ")" : "");
        }
        invocations().forEach(invocation -> name.append(' ').append(invocation));
        return name.toString();
    }

    private static String shown(String className, boolean withPackage) {
        return withPackage ? className : className.substring(className.lastIndexOf('.') + 1);
    }

    private static boolean hasInherited(List<EnclosingClass> nesting) {
        return IntStream.range(1, nesting.size()).anyMatch(i -> isInherited(nesting, i));
    }

    /** Whether the class at this depth ran inside a class other than the one that declares it. */
    private static boolean isInherited(List<EnclosingClass> nesting, int depth) {
        String name = nesting.get(depth).className();
        return !name.substring(0, Math.max(name.lastIndexOf('$'), 0))
                .equals(nesting.get(depth - 1).className());
    }

    @Override
    public int compareTo(MethodId other) {
        int order = Arrays.compare(
                new String[] {className, method, parameterTypes},
                new String[] {other.className, other.method, other.parameterTypes});
        return order != 0
                ? order
                : Arrays.compare(nesting.toArray(new EnclosingClass[0]), other.nesting.toArray(new EnclosingClass[0]));
    }
}
