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
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.platform.commons.support.AnnotationSupport;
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

/** Finds the methods with a technique that a request selects, at a fraction of the cost of discovering it. */
public final class SelectedMethods {
    private final Set<SelectedMethod> found = new LinkedHashSet<>();
    private final Set<Class<?>> seen = new HashSet<>();
    private final EngineDiscoveryRequest request;

    /** A selected method that has a technique, or that declares a model and lacks a technique. */
    public record SelectedMethod(Class<?> testClass, Method method) {

        /** The error to report if Jupiter would silently ignore the method or its model. */
        public Optional<ModelException> fault() {
            if (JupiterVersion.isAbsent()) {
                return Optional.of(JupiterVersion.errorAt(TechniqueAnnotations.placeOf(method)));
            }
            return StrayAnnotations.on(method)
                    .or(() -> TechniqueAnnotations.unrunnable(method))
                    .filter(fault -> !AnnotationSupport.isAnnotated(method, Disabled.class)
                            && !AnnotationSupport.isAnnotated(testClass, Disabled.class));
        }
    }

    private SelectedMethods(EngineDiscoveryRequest request) {
        this.request = request;
    }

    public static Set<SelectedMethod> of(EngineDiscoveryRequest request) {
        return of(request.getSelectorsByType(DiscoverySelector.class), request);
    }

    /** Searches the given selectors. Unique ids are ignored, since each already names the engine that runs it. */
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
        for (Method method : type.getDeclaredMethods()) {
            if (!method.isSynthetic() && StrayAnnotations.on(method).isPresent()) {
                found.add(new SelectedMethod(type, method));
            }
        }
        for (Class<?> owner = type; owner != null && owner != Object.class; owner = owner.getSuperclass()) {
            for (Class<?> inner : owner.getDeclaredClasses()) {
                if (!Modifier.isStatic(inner.getModifiers()) && AnnotationSupport.isAnnotated(inner, Nested.class)) {
                    addClass(inner);
                }
            }
        }
    }

    private void addMethod(Class<?> testClass, Method method) {
        if (!Modifier.isAbstract(testClass.getModifiers())
                && (TechniqueAnnotations.isAnyOn(method)
                        || StrayAnnotations.on(method).isPresent())) {
            found.add(new SelectedMethod(testClass, method));
        }
    }
}
