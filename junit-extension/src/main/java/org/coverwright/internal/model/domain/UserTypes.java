package org.coverwright.internal.model.domain;

import java.lang.reflect.ParameterizedType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.OrderedType;
import org.coverwright.internal.design.ModelLocation;

/** The user's own types that an {@link OrderedType} gives an order. */
public final class UserTypes {

    // Each search asks every jar on the class path.
    private static final ClassValue<List<ServiceLoader.Provider<?>>> PROVIDERS = new ClassValue<>() {
        @Override
        protected List<ServiceLoader.Provider<?>> computeValue(Class<?> type) {
            return searchProviders(type);
        }
    };

    private UserTypes() {}

    static Optional<ValueType> find(Class<?> type) {
        try {
            for (ServiceLoader.Provider<?> provider : providersFor(type)) {
                var candidate = (OrderedType<?>) provider.get();
                if (candidate.type() == type) {
                    return Optional.of(typeOf(candidate));
                }
            }
            return Optional.empty();
        } catch (ServiceConfigurationError e) {
            throw new ModelLocation("META-INF/services/" + OrderedType.class.getName())
                    .error(
                            String.valueOf(e.getMessage()),
                            "Name public classes that have a public constructor without parameters, one on each line.",
                            e);
        }
    }

    /**
     * The registered {@link OrderedType}s that may be for the type, none of them initialised. One whose declaration
     * names another type is left out, so that its code never runs for a model that does not use it.
     */
    public static List<ServiceLoader.Provider<?>> providersFor(Class<?> type) {
        return PROVIDERS.get(type);
    }

    private static List<ServiceLoader.Provider<?>> searchProviders(Class<?> type) {
        ClassLoader loader = Objects.requireNonNullElseGet(type.getClassLoader(), UserTypes.class::getClassLoader);
        return ServiceLoader.load(OrderedType.class, loader).stream()
                .<ServiceLoader.Provider<?>>map(Function.identity())
                .filter(provider -> Stream.of(provider.type().getGenericInterfaces())
                        .noneMatch(declared -> declared instanceof ParameterizedType generic
                                && generic.getRawType() == OrderedType.class
                                && generic.getActualTypeArguments()[0] instanceof Class<?> ordered
                                && ordered != type))
                .toList();
    }

    private static <T> ValueType typeOf(OrderedType<T> user) {
        var place = new ModelLocation(user.getClass().getSimpleName());
        BigDecimal step = user.step();
        if (step.signum() <= 0) {
            throw place.error("the step " + step + " is not positive", "Return one above zero.");
        }
        Function<Rational, Object> instance = at -> {
            try {
                return user.valueAt(at.toDecimal().setScale(step.scale(), RoundingMode.UNNECESSARY));
            } catch (RuntimeException e) {
                throw place.error(
                        "valueAt(" + at + ") threw " + e,
                        "Say with least() and greatest() which values the type can hold.",
                        e);
            }
        };
        var scale = new NumberScale(
                ScaleDimension.NUMBER,
                new ValueGrid.Steps(Rational.ZERO, Rational.of(step)),
                Interval.closed(
                        user.least().map(Rational::of).orElse(null),
                        user.greatest().map(Rational::of).orElse(null)),
                Rational.of(10),
                value -> Rational.of(user.position(user.type().cast(value))),
                instance);
        Function<String, Object> parser = text -> scale.requireInstance(Rational.of(NumberTypes.decimal(text)));
        return NumberTypes.ordered(user.type(), "a multiple of " + step + " that the type can hold", parser, scale);
    }
}
