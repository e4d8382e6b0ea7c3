package org.coverwright.internal.junit.body;

import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.junit.platform.ExtensionContexts;
import org.coverwright.internal.parameter.reflection.ClassFiles;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ModifierSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Predicts whether a test has an interceptor that may skip the interceptors after it. The hook must be woven before the
 * first call and needs a Java agent, so only such tests get one. Jupiter does not list a test's extensions, so this
 * class searches where Jupiter does. An interceptor that it misses makes the test fail, never pass.
 */
final class SkippingInterceptors {
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(SkippingInterceptors.class);
    private static final String AUTODETECTION = "junit.jupiter.extensions.autodetection.enabled";

    // Each name as a class file's constant pool holds it: a tag, the length, and the text.
    private static final String SKIP = "\1\0\4skip";
    private static final String PROCEED = "\1\0\7proceed";

    // Jupiter requires an interceptor to call proceed or skip. If its class names neither, other code may call either.
    private static final ClassValue<Boolean> MAY_SKIP = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> extension) {
            if (!InvocationInterceptor.class.isAssignableFrom(extension)) {
                return false;
            }
            List<String> classFiles = Stream.of(extension.getMethods())
                    .filter(method -> method.getName().matches("interceptTest(Template)?Method"))
                    .<Class<?>>map(Method::getDeclaringClass)
                    .filter(type -> type != InvocationInterceptor.class)
                    .distinct()
                    .map(SkippingInterceptors::classFile)
                    .toList();
            return classFiles.stream().anyMatch(code -> code.contains(SKIP) || !code.contains(PROCEED));
        }
    };

    private SkippingInterceptors() {}

    /** The answer is kept for all invocations of a test template. */
    static boolean mayActOn(ExtensionContext test) {
        ExtensionContext method = ExtensionContexts.templateOf(test).orElse(test);
        return method.getStore(NAMESPACE)
                .getOrComputeIfAbsent(
                        SkippingInterceptors.class,
                        key -> isAnyAutodetected(test.getRoot())
                                || declaredExtensions(test).anyMatch(MAY_SKIP::get),
                        Boolean.class);
    }

    private static boolean isAnyAutodetected(ExtensionContext root) {
        return root.getStore(NAMESPACE)
                .getOrComputeIfAbsent(
                        AUTODETECTION,
                        key -> ExtensionContexts.isEnabled(root, key)
                                && ServiceLoader.load(Extension.class).stream()
                                        .anyMatch(provider -> MAY_SKIP.get(provider.type())),
                        Boolean.class);
    }

    private static Stream<Class<?>> declaredExtensions(ExtensionContext test) {
        Method method = test.getRequiredTestMethod();
        return Stream.concat(
                extensionsOn(Stream.concat(Stream.of(method), Stream.of(method.getParameters()))),
                test.getRequiredTestInstances().getAllInstances().stream().flatMap(SkippingInterceptors::extensionsOf));
    }

    private static Stream<Class<?>> extensionsOf(Object instance) {
        Class<?> type = instance.getClass();
        List<Field> fields = ReflectionSupport.findFields(
                type, field -> field.getDeclaredAnnotations().length > 0, HierarchyTraversalMode.TOP_DOWN);
        Stream<AnnotatedElement> annotated = Stream.<Stream<? extends AnnotatedElement>>of(
                        Stream.of(type),
                        fields.stream(),
                        Stream.of(type.getDeclaredConstructors()).flatMap(each -> Stream.of(each.getParameters())))
                .flatMap(elements -> elements);
        Stream<Class<?>> registered = fields.stream()
                .filter(field -> AnnotationSupport.isAnnotated(field, RegisterExtension.class))
                .map(field -> ReflectionSupport.tryToReadFieldValue(
                                field, ModifierSupport.isStatic(field) ? null : instance)
                        .toOptional())
                .flatMap(Optional::stream)
                .map(Object::getClass);
        return Stream.concat(extensionsOn(annotated), registered);
    }

    private static Stream<Class<?>> extensionsOn(Stream<AnnotatedElement> elements) {
        return elements.flatMap(
                        element -> AnnotationSupport.findRepeatableAnnotations(element, ExtendWith.class).stream())
                .flatMap(annotation -> Stream.of(annotation.value()));
    }

    /** The class file as text with one character for each byte. Empty if the class has no file. */
    private static String classFile(Class<?> type) {
        try {
            return new String(ClassFiles.bytesOf(type).orElse(new byte[0]), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            FaultLog.debug("read the class file of " + type.getName(), e);
            return "";
        }
    }
}
