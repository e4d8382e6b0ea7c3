package org.coverwright.internal.parameter;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.parameter.reflection.MetaAnnotations;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * A method with a technique annotation, as seen from the class that runs it. A {@code @ParameterizedClass} with a
 * technique is read as one too: its parameters are its constructor's or its fields.
 */
public abstract class TestDeclaration {
    private static final Pattern FILE_NAME = Pattern.compile("[\\w./\\\\-]{1,255}\\.[a-z]{2,8}");

    private final Class<?> testClass;
    private final AnnotatedElement annotated;
    private final MethodSignature signature;
    private final UserCodeAccess userCode;
    // Null where every annotation is seen.
    private final @Nullable Predicate<Annotation> seen;

    /** A view of a declaration, with other parameters or with only some of its annotations. */
    protected TestDeclaration(TestDeclaration whole, MethodSignature signature, Predicate<Annotation> seen) {
        this.userCode = whole.userCode;
        this.testClass = whole.testClass;
        this.annotated = whole.annotated;
        this.signature = signature;
        this.seen = seen;
    }

    protected TestDeclaration(Class<?> testClass, AnnotatedElement annotated, UserCodeAccess userCode) {
        userCode.requireTypesOf(testClass, annotated);
        this.seen = null;
        this.userCode = userCode;
        this.testClass = testClass;
        this.annotated = annotated;
        this.signature = annotated instanceof Method method
                ? MethodSignature.of(testClass, method)
                : MethodSignature.ofClass(testClass);
    }

    /** The class that runs the method, which may have inherited it. */
    public Class<?> testClass() {
        return testClass;
    }

    /** The method or the class that the technique is written on. */
    public AnnotatedElement annotated() {
        return annotated;
    }

    /** Whether the technique is on a class, so that there is no {@link #method}. */
    public boolean isClass() {
        return annotated instanceof Class;
    }

    /**
     * The annotated method. Code that a technique on a class can reach must use {@link #annotated} or {@link #findAll}
     * instead.
     */
    public Method method() {
        return (Method) annotated;
    }

    /** The class in whose source the technique is written. */
    public Class<?> declaringClass() {
        return annotated instanceof Class<?> type ? type : method().getDeclaringClass();
    }

    /**
     * Which of the user's code may run now. A reader must ask before it calls any; {@link StaticMethods} asks for the
     * methods that it finds.
     */
    public UserCodeAccess userCode() {
        return userCode;
    }

    /** A new ordinary value for a part that a case leaves open: null or zero if none can be made. */
    public abstract @Nullable Object ordinaryFor(ValueSlot part);

    public MethodSignature signature() {
        return signature;
    }

    public ModelLocation place() {
        return new ModelLocation(testClass.getSimpleName() + (isClass() ? "" : "." + method().getName()));
    }

    /** The annotation on the method itself or on a composed annotation. */
    public <A extends Annotation> Optional<A> find(Class<A> type) {
        Optional<A> found = MetaAnnotations.find(annotated, type);
        return seen == null ? found : found.filter(seen);
    }

    /** Each use of a repeatable annotation. A class has those of its supertypes too. */
    public <A extends Annotation> List<A> findAll(Class<A> type) {
        Stream<? extends AnnotatedElement> elements = isClass()
                ? Stream.<Class<?>>iterate(testClass, Objects::nonNull, Class::getSuperclass)
                : Stream.of(annotated);
        List<A> all = elements.flatMap(element -> AnnotationSupport.findRepeatableAnnotations(element, type).stream())
                .distinct()
                .toList();
        return seen == null ? all : all.stream().filter(seen).toList();
    }

    /**
     * The model's text, from exactly one of an annotation's {@code value} and {@code file}.
     *
     * @param annotation its name, with the {@code @}
     */
    public ModelSource source(String annotation, String value, String file) {
        if (value.isBlank() == file.isBlank()) {
            throw new ModelLocation(annotation)
                    .error(
                            value.isBlank() ? "there is no model" : "there is both a text and a file",
                            "Give either the model's text or file = \"...\".");
        }
        if (FILE_NAME.matcher(value).matches()) {
            throw new ModelLocation(annotation)
                    .error(
                            DisplayText.quote(value) + " is given as the model's text, and looks like a file's name",
                            "Write file = " + DisplayText.literal(value) + ".");
        }
        if (value.isBlank()) {
            return ModelFiles.find(file, this).text();
        }
        ForeignFormats.refuse(value, new ModelLocation(annotation));
        return new ModelSource(value, new ModelLocation(annotation));
    }
}
