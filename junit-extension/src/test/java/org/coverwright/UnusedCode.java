package org.coverwright;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the internal classes, methods, constructors and fields that no product code uses. Tests do not count as users.
 * It passes over what bytecode cannot settle: overriding methods, inlined constants, enum constants, and the components
 * of records, which may serve as keys or as JSON.
 */
final class UnusedCode {
    private static final Set<String> CALLED_BY_THE_JVM = Set.of("main", "premain", "values", "valueOf");

    private final JavaClasses classes;
    private final Set<String> namedElsewhere = new HashSet<>(CALLED_BY_THE_JVM);

    UnusedCode(JavaClasses classes) throws IOException {
        this.classes = classes;
        // The engine is built later, so its uses are known by name alone. So are those of woven code, of reflection and
        // of templates.
        addWords("../test-engine/src/main/java", ".java", "(?:\\.|::|new )(\\w+)");
        addWords("src/main/java/org/coverwright/internal/structure/probe", ".java", "\"(\\w+)\"");
        addWords("src/main/java/org/coverwright/internal/structure/trace", ".java", "\"(\\w+)\"");
        addWords("src/main/java/org/coverwright/internal/junit/body", ".java", "\"(\\w+)\"");
        addWords("src/main/java/org/coverwright/internal/junit", ".java", "getMethod\\(\"(\\w+)\"");
        addWords("src/main/resources", ".mustache", "[{#^.](\\w+)(?=[.}])");
        addWords("src/main/resources/META-INF/services", "", "(?m)\\.(\\w+)$");
    }

    private void addWords(String folder, String ending, String regex) throws IOException {
        var word = Pattern.compile(regex);
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (file.toString().endsWith(ending)) {
                    word.matcher(Files.readString(file)).results().forEach(each -> namedElsewhere.add(each.group(1)));
                }
            }
        }
    }

    List<String> find() {
        return classes.stream()
                .filter(type -> type.getPackageName().contains(".internal.") && !isSynthetic(type.getModifiers()))
                .flatMap(type -> isUsed(type)
                        ? type.getMembers().stream()
                                .filter(member -> !isUsed(member))
                                .map(JavaMember::getFullName)
                        : Stream.of(type.getName()))
                .sorted()
                .toList();
    }

    private boolean isUsed(JavaClass type) {
        return type.isAnonymousClass()
                || namedElsewhere.contains(type.getSimpleName())
                || type.getSimpleName().equals("package-info")
                || type.getMethods().stream()
                        .anyMatch(method -> method.getName().endsWith("main"))
                || type.getFields().stream().anyMatch(UnusedCode::mayBeInlined)
                || type.getDirectDependenciesToSelf().stream()
                        .anyMatch(each -> !each.getOriginClass().equals(type));
    }

    private boolean isUsed(JavaMember member) {
        JavaClass owner = member.getOwner();
        if (isSynthetic(member.getModifiers()) || namedElsewhere.contains(member.getName())) {
            return true;
        } else if (member instanceof JavaField field) {
            return mayBeInlined(field)
                    || field.getModifiers().contains(JavaModifier.ENUM)
                    || isComponent(field)
                    || field.getAccessesToSelf().stream()
                            .anyMatch(access -> access.getAccessType() == JavaFieldAccess.AccessType.GET);
        } else if (member instanceof JavaMethod method) {
            return overrides(method)
                    || owner.isAnnotation()
                    || owner.tryGetField(method.getName())
                            .filter(UnusedCode::isComponent)
                            .isPresent()
                    || isCalled(method);
        }
        var constructor = (JavaCodeUnit) member;
        return constructor.getParameters().isEmpty()
                || namedElsewhere.contains(owner.getSimpleName())
                || isCalled(constructor);
    }

    private static boolean isCalled(JavaCodeUnit unit) {
        return unit.getAccessesToSelf().stream().map(JavaAccess::getOrigin).anyMatch(origin -> !origin.equals(unit));
    }

    private static boolean overrides(JavaMethod method) {
        JavaClass owner = method.getOwner();
        return Stream.concat(owner.getAllRawSuperclasses().stream(), owner.getAllRawInterfaces().stream())
                .flatMap(parent -> parent.getMethods().stream())
                .anyMatch(other -> other.getName().equals(method.getName())
                        && other.getParameters().size()
                                == method.getParameters().size());
    }

    private static boolean isComponent(JavaField field) {
        return field.getOwner().isRecord() && !field.getModifiers().contains(JavaModifier.STATIC);
    }

    private static boolean mayBeInlined(JavaField field) {
        return field.getModifiers().containsAll(Set.of(JavaModifier.STATIC, JavaModifier.FINAL))
                && (field.getRawType().isPrimitive() || field.getRawType().isEquivalentTo(String.class));
    }

    private static boolean isSynthetic(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.SYNTHETIC);
    }
}
