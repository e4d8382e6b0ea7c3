package org.coverwright.internal.junit.discovery;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.coverwright.ModelException;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.ClasspathRootSelector;
import org.junit.platform.engine.discovery.IterationSelector;
import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.engine.discovery.ModuleSelector;
import org.junit.platform.engine.discovery.NestedClassSelector;
import org.junit.platform.engine.discovery.NestedMethodSelector;
import org.junit.platform.engine.discovery.PackageNameFilter;
import org.junit.platform.engine.discovery.PackageSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;

/** Finds the methods with a technique that a request selects, at a fraction of the cost of discovering it. */
public final class SelectedMethods {
    private final Set<SelectedMethod> found = new LinkedHashSet<>();
    private final Set<Class<?>> seen = new HashSet<>();
    private final EngineDiscoveryRequest request;

    /**
     * A method that has a technique or lacks one for its model, in a class that can run it.
     *
     * @param byUnrunnableId whether one of the {@link UnrunnableIds} selects it, for which Jupiter runs nothing
     */
    public record SelectedMethod(Class<?> testClass, Method method, boolean byUnrunnableId) {

        SelectedMethod(Class<?> testClass, Method method) {
            this(testClass, method, false);
        }

        /** The error to report if Jupiter would silently ignore the method or its model. */
        public Optional<ModelException> fault() {
            if (JupiterVersion.isAbsent()) {
                return Optional.of(JupiterVersion.errorAt(TechniqueAnnotations.placeOf(method)));
            }
            return StrayAnnotations.on(method)
                    .or(() -> TechniqueAnnotations.unrunnable(method))
                    .or(() -> StrayAnnotations.around(method, testClass))
                    .or(this::staleId)
                    .filter(fault -> !AnnotationSupport.isAnnotated(method, Disabled.class)
                            && !AnnotationSupport.isAnnotated(testClass, Disabled.class));
        }

        private Optional<ModelException> staleId() {
            return byUnrunnableId
                    ? Optional.of(TechniqueAnnotations.placeOf(method)
                            .error(
                                    "it is selected by the id that it had while JUnit could not run it",
                                    "Run the method or its class."))
                    : Optional.empty();
        }
    }

    private SelectedMethods(EngineDiscoveryRequest request) {
        this.request = request;
    }

    public static Set<SelectedMethod> of(EngineDiscoveryRequest request) {
        return of(request.getSelectorsByType(DiscoverySelector.class), request);
    }

    /** Of unique ids, only the {@link UnrunnableIds} are followed: Jupiter resolves the others. */
    public static Set<SelectedMethod> of(List<DiscoverySelector> selectors, EngineDiscoveryRequest request) {
        var methods = new SelectedMethods(request);
        selectors.forEach(selector -> ignoringLoadErrors(() -> methods.add(selector)));
        return methods.found;
    }

    private static void ignoringLoadErrors(Runnable search) {
        try {
            search.run();
        } catch (RuntimeException | LinkageError e) {
            // Jupiter reports a class or method that cannot be loaded, as it would without us.
        }
    }

    private void add(DiscoverySelector selector) {
        if (selector instanceof ClassSelector type) {
            addClass(type.getJavaClass());
        } else if (selector instanceof MethodSelector method) {
            addMethod(method.getJavaClass(), method.getJavaMethod());
        } else if (selector instanceof NestedClassSelector nested) {
            addClass(nested.getNestedClass());
        } else if (selector instanceof NestedMethodSelector nested) {
            addMethod(nested.getNestedClass(), nested.getMethod());
        } else if (selector instanceof IterationSelector iteration) {
            add(iteration.getParentSelector());
        } else if (selector instanceof UniqueIdSelector byId) {
            UnrunnableIds.methodOf(byId.getUniqueId())
                    .ifPresent(method ->
                            found.add(new SelectedMethod(method.getJavaClass(), method.getJavaMethod(), true)));
        } else if (selector instanceof PackageSelector where) {
            addAll(ReflectionSupport.findAllClassesInPackage(where.getPackageName(), type -> true, classNames()));
        } else if (selector instanceof ClasspathRootSelector where) {
            addAll(ReflectionSupport.findAllClassesInClasspathRoot(
                    where.getClasspathRoot(), type -> true, classNames()));
        } else if (selector instanceof ModuleSelector where) {
            addAll(ReflectionSupport.findAllClassesInModule(where.getModuleName(), type -> true, classNames()));
        }
    }

    private Predicate<String> classNames() {
        var filters = new ArrayList<Filter<String>>(request.getFiltersByType(ClassNameFilter.class));
        filters.addAll(request.getFiltersByType(PackageNameFilter.class));
        return Filter.composeFilters(filters).toPredicate();
    }

    private void addAll(List<Class<?>> classes) {
        classes.forEach(type -> ignoringLoadErrors(() -> addClass(type)));
    }

    private void addClass(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers()) || !seen.add(type)) {
            return;
        }
        TechniqueAnnotations.methodsOf(type).forEach(method -> found.add(new SelectedMethod(type, method)));
        addStrays(type, type);
        if (StrayAnnotations.onClass(type).isPresent()) {
            ReflectionSupport.findMethods(
                            type,
                            method -> StrayAnnotations.around(method, type).isPresent(),
                            HierarchyTraversalMode.TOP_DOWN)
                    .forEach(method -> found.add(new SelectedMethod(type, method)));
        }
        for (Class<?> owner = type; owner != null && owner != Object.class; owner = owner.getSuperclass()) {
            for (Class<?> inner : owner.getDeclaredClasses()) {
                if (!Modifier.isStatic(inner.getModifiers()) && AnnotationSupport.isAnnotated(inner, Nested.class)) {
                    addClass(inner);
                }
            }
        }
    }

    /** Adds the methods with a model and no technique that the test class has from one type and its supertypes. */
    private void addStrays(Class<?> testClass, @Nullable Class<?> declaring) {
        if (declaring == null || declaring == Object.class) {
            return;
        }
        for (Method method : declaring.getDeclaredMethods()) {
            if (!method.isSynthetic() && StrayAnnotations.on(method).isPresent() && !isOverridden(method, testClass)) {
                found.add(new SelectedMethod(testClass, method));
            }
        }
        addStrays(testClass, declaring.getSuperclass());
        for (Class<?> contract : declaring.getInterfaces()) {
            addStrays(testClass, contract);
        }
    }

    private static boolean isOverridden(Method method, Class<?> testClass) {
        return ReflectionSupport.findMethod(testClass, method.getName(), method.getParameterTypes())
                .filter(method::equals)
                .isEmpty();
    }

    private void addMethod(Class<?> testClass, Method method) {
        if (!Modifier.isAbstract(testClass.getModifiers())
                && (TechniqueAnnotations.isAnyOn(method)
                        || StrayAnnotations.on(method).isPresent()
                        || StrayAnnotations.around(method, testClass).isPresent())) {
            found.add(new SelectedMethod(testClass, method));
        }
    }
}
