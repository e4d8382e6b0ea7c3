package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.parameter.reflection.CodeReferences.Body;
import org.coverwright.internal.parameter.reflection.CodeReferences.MemberUse;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Decides from class files whether code is inert, which means that no test could tell when it ran. Inert code builds
 * its own objects, reads constants, and calls other inert code or the JDK's classes for text, numbers, time and
 * collections. It touches no test class. Whatever cannot be followed is not inert.
 *
 * <p>Code that is already being followed counts as inert, so an instance is of no use after its first "no".
 */
public final class InertCode {
    private static final int MOST_METHODS = 2_000;
    private static final String INITIALISER = "<clinit>()V";

    private static final Pattern PURE_CLASSES = Pattern.compile(String.join(
            "|",
            "java\\.lang\\.(Object|Enum|Record|String|StringBuilder|CharSequence|Comparable|Iterable|(Strict)?Math)",
            "java\\.lang\\.(Number|Boolean|Character|Byte|Short|Integer|Long|Float|Double|\\w+(Exception|Error))",
            "java\\.lang\\.(invoke\\.(LambdaMetafactory|StringConcatFactory)|runtime\\..+)",
            "java\\.(math|time(?!\\.Clock)|util\\.(function|regex|stream))\\..+",
            "java\\.util\\.(Objects|Optional\\w*|Arrays|Collections?|Comparator|Iterator|Currency|Locale|UUID)",
            "java\\.util\\.\\w*(List|Set|Map)(\\$Entry)?",
            "kotlin\\.((jvm\\.internal|enums|collections|text|ranges)\\..+|\\w+Exception)"));
    // The members of those classes that use the clock, the console or the JVM's settings.
    private static final Pattern IMPURE_MEMBERS = Pattern.compile(
            "now|systemDefault|[gs]etDefault|getBoolean|getInteger|getLong|printStackTrace|random(UUID)?");
    private static final Pattern PURE_OF_CLASS = Pattern.compile("desiredAssertionStatus|get(Simple)?Name");
    private static final Pattern IMMUTABLE_CLASSES = Pattern.compile(
            "java\\.(lang\\.(String|Boolean|Integer|Long|Double)|math\\..+|time\\..+|util\\.regex\\.Pattern)");

    private final Set<List<Object>> followed = new HashSet<>();

    /** Whether the class is the JDK's, Kotlin's or ours. These are judged by name, and not followed. */
    public static boolean isLibrary(Class<?> type) {
        return type.getClassLoader() == null
                || type.getName().startsWith("java.")
                || type.getName().startsWith("kotlin.")
                || isOurs(type);
    }

    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("org.coverwright.")
                && Objects.equals(type.getProtectionDomain(), InertCode.class.getProtectionDomain());
    }

    public boolean canInitialise(Class<?> type) {
        if (isLibrary(type) || !followed.add(List.of(type))) {
            return true;
        }
        Map<String, Body> bodies = CodeReferences.of(type).orElse(null);
        return bodies != null
                && Stream.of(type.getDeclaredMethods())
                        .noneMatch(method -> AnnotationSupport.isAnnotated(method, Testable.class))
                && supertypes(type).allMatch(this::canInitialise)
                && (!bodies.containsKey(INITIALISER) || isInert(type, INITIALISER));
    }

    /** Whether each of the class's constructors is inert. */
    public boolean canConstruct(Class<?> type) {
        return isLibrary(type) || Stream.of(type.getDeclaredConstructors()).allMatch(this::canCall);
    }

    public boolean canCall(Executable member) {
        return isInert(
                member.getDeclaringClass(),
                member instanceof Method method
                        ? method.getName() + Type.getMethodDescriptor(method)
                        : "<init>" + Type.getConstructorDescriptor((Constructor<?>) member));
    }

    private boolean isInert(Class<?> owner, String method) {
        if (!followed.add(List.of(owner, method))) {
            return true;
        }
        Body body = bodyOf(owner, method).orElse(null);
        return body != null
                && followed.size() < MOST_METHODS
                && !Modifier.isNative(body.access())
                && canInitialise(owner)
                && (!body.name().equals("<init>") || hasInertCallbacks(owner))
                && body.references().stream().allMatch(used -> isInert(used, owner, method.equals(INITIALISER)));
    }

    /** The methods through which a library can call an instance, such as {@code toString}. */
    private boolean hasInertCallbacks(Class<?> type) {
        Set<String> names = ancestors(type)
                .filter(InertCode::isLibrary)
                .flatMap(library -> Stream.of(library.getMethods()))
                .map(Method::getName)
                .collect(Collectors.toSet());
        return Stream.of(type.getMethods())
                .filter(method -> !isLibrary(method.getDeclaringClass()) && !Modifier.isStatic(method.getModifiers()))
                .filter(method -> names.contains(method.getName()))
                .allMatch(this::canCall);
    }

    private boolean isInert(MemberUse used, Class<?> user, boolean initialising) {
        if (used.owner().startsWith("[")) {
            return true; // An array's clone().
        }
        try {
            Class<?> owner = Class.forName(used.owner().replace('/', '.'), false, user.getClassLoader());
            if (isLibrary(owner)) {
                return used.opcode() != Opcodes.PUTSTATIC && isPure(owner, used.name());
            }
            if (used.opcode() == Opcodes.GETSTATIC || used.opcode() == Opcodes.PUTSTATIC) {
                return (initialising && owner == user)
                        || (used.opcode() == Opcodes.GETSTATIC
                                && isConstant(owner.getDeclaredField(used.name()))
                                && canInitialise(owner));
            }
            return isInertCall(used, owner);
        } catch (ReflectiveOperationException | LinkageError e) {
            return false;
        }
    }

    private boolean isInertCall(MemberUse call, Class<?> named) {
        String method = call.name() + call.descriptor();
        for (Class<?> owner = named; owner != null; owner = owner.getSuperclass()) {
            if (isLibrary(owner)) {
                return Stream.of(owner.getMethods())
                                .anyMatch(inherited -> inherited.getName().equals(call.name()))
                        ? isPure(owner, call.name())
                        : isOurs(owner); // A protected method, such as Machine's.
            }
            Optional<Body> body = bodyOf(owner, method);
            if (body.isPresent()) {
                boolean hasOneTarget = call.opcode() == Opcodes.INVOKESTATIC
                        || call.opcode() == Opcodes.INVOKESPECIAL
                        || Modifier.isFinal(named.getModifiers())
                        || (body.get().access() & (Opcodes.ACC_FINAL | Opcodes.ACC_PRIVATE)) != 0;
                return hasOneTarget && isInert(owner, method);
            }
        }
        return false;
    }

    private static boolean isPure(Class<?> library, String member) {
        if (library == Class.class) {
            return PURE_OF_CLASS.matcher(member).matches();
        }
        return isOurs(library)
                || (PURE_CLASSES.matcher(library.getName()).matches()
                        && !IMPURE_MEMBERS.matcher(member).matches());
    }

    // The synthetic ones are the compiler's tables for enums and switches. A Kotlin companion has no state of its own.
    private static boolean isConstant(Field field) {
        Class<?> type = field.getType();
        return Modifier.isFinal(field.getModifiers())
                && (field.isSynthetic()
                        || type.isPrimitive()
                        || type.isEnum()
                        || KotlinConstructs.isObject(type)
                        || IMMUTABLE_CLASSES.matcher(type.getName()).matches());
    }

    private static Optional<Body> bodyOf(Class<?> owner, String method) {
        return CodeReferences.of(owner).map(bodies -> bodies.get(method));
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
    }

    private static Stream<Class<?>> ancestors(Class<?> type) {
        return supertypes(type).flatMap(parent -> Stream.concat(Stream.of(parent), ancestors(parent)));
    }
}
