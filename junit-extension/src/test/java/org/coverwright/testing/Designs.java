package org.coverwright.testing;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Designs a fixture's annotated method without running it. */
public final class Designs {
    private Designs() {}

    /** @param settings keys and values in turn */
    public static Design of(Class<?> fixture, String method, String... settings) {
        Method found = ReflectionSupport.findMethods(
                        fixture, each -> each.getName().equals(method), HierarchyTraversalMode.BOTTOM_UP)
                .get(0);
        Map<String, String> map = Run.pairs(settings);
        return MethodPlan.of(
                        fixture,
                        found,
                        new RunSettings(key -> Optional.ofNullable(map.get(key))),
                        UserCodeAccess.full(List.of()))
                .design();
    }

    /** Each case's input values, in order. */
    public static List<List<Object>> rows(Design design) {
        return design.cases().stream()
                .map(each -> each.inputs().stream()
                        .map(input -> input.value().sample())
                        .toList())
                .toList();
    }

    public static Criterion criterion(Design design, String kind) {
        return design.criteria().stream()
                .filter(each -> each.kind().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    /** The default options, but for the seed. */
    public static DesignOptions seeded(long seed) {
        DesignOptions standard = DesignOptions.DEFAULT;
        return new DesignOptions(
                seed, standard.strength(), standard.thorough(), standard.maxCases(), standard.progress());
    }
}
