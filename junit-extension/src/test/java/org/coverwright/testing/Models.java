package org.coverwright.testing;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.NamedCases;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.junit.platform.commons.support.ReflectionSupport;

/** Designs a fixture's method from a model that a test makes up, as if it stood in the method's annotation. */
public final class Models {

    private Models() {}

    /** @param attributes those of the annotation that differ from their defaults */
    public static <A extends Annotation> Design design(
            Class<A> type, Map<String, ?> attributes, Class<?> fixture, String method) {
        A annotation = type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, attribute, none) -> attributes.containsKey(attribute.getName())
                        ? attributes.get(attribute.getName())
                        : attribute.getDefaultValue()));
        Method found = Stream.of(fixture.getDeclaredMethods())
                .filter(each -> each.getName().equals(method))
                .findFirst()
                .orElseThrow();
        @SuppressWarnings("unchecked") // An annotation names the reader of its own type.
        var reader = (TechniqueReader<A>) ReflectionSupport.newInstance(
                type.getAnnotation(Technique.class).value());
        return reader.design(annotation, new TestMethod(fixture, found), DesignOptions.DEFAULT);
    }

    /** The names of the cases, which are checked to be distinct. */
    public static List<String> names(Design design) {
        return NamedCases.of(design.cases()).names();
    }

    /** The items of any criterion that no case is planned to exercise. */
    public static List<String> uncovered(Design design) {
        var missed = new ArrayList<String>();
        for (Criterion criterion : design.criteria()) {
            var covered = new BitSet();
            design.cases().forEach(each -> criterion.planned(each, covered::set));
            IntStream.range(0, criterion.size())
                    .filter(item -> !covered.get(item))
                    .forEach(item -> missed.add(criterion.describe(item)));
        }
        return missed;
    }
}
