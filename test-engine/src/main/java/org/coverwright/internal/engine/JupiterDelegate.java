package org.coverwright.internal.engine;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.EngineDiscoveryListener;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.LauncherDiscoveryRequest;

/**
 * The Jupiter engine, called directly: a launcher of our own would open the session's resources a second time. Its
 * request and parameters are proxies, because their interfaces gain methods from one JUnit version to the next.
 *
 * @param id the id that the launcher gives Jupiter, beside ours
 */
record JupiterDelegate(TestEngine engine, UniqueId id) {

    /** Searches every jar on the class path. */
    static TestEngine findEngine() {
        return ServiceLoader.load(TestEngine.class).stream()
                .filter(provider -> provider.type().getName().startsWith("org.junit.jupiter."))
                .map(ServiceLoader.Provider::get)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "Coverwright runs its cases through JUnit Jupiter's engine, which is not on the class path."
                                + " Add the test dependency org.junit.jupiter:junit-jupiter."));
    }

    /** Jupiter's id at the top level, or in the same suite as ours. */
    static UniqueId idBeside(UniqueId ourId) {
        return ourId.getSegments().size() == 1
                ? UniqueId.forEngine(JupiterIds.ENGINE)
                : ourId.removeLastSegment().appendEngine(JupiterIds.ENGINE);
    }

    boolean takesPartIn(EngineDiscoveryRequest request) {
        return request instanceof LauncherDiscoveryRequest launcher
                && launcher.getEngineFilters().stream()
                        .allMatch(filter -> filter.apply(engine).included());
    }

    /** @param extraParameters configuration parameters that the tree's extensions see when it runs */
    TestDescriptor discover(
            EngineDiscoveryRequest request,
            List<DiscoverySelector> selectors,
            EngineDiscoveryListener listener,
            Map<String, String> extraParameters) {
        ConfigurationParameters parameters = extended(request.getConfigurationParameters(), extraParameters);
        var changed = (EngineDiscoveryRequest) Proxy.newProxyInstance(
                EngineDiscoveryRequest.class.getClassLoader(),
                new Class<?>[] {EngineDiscoveryRequest.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "getSelectorsByType" ->
                        selectors.stream()
                                .filter(((Class<?>) arguments[0])::isInstance)
                                .toList();
                    case "getDiscoveryListener" -> listener;
                    case "getConfigurationParameters" -> parameters;
                    default -> call(method, request, arguments);
                });
        return engine.discover(changed, id);
    }

    void execute(ExecutionRequest request, TestDescriptor root, EngineExecutionListener listener) {
        engine.execute(new DelegatedRequest(request, root, listener));
    }

    private static ConfigurationParameters extended(ConfigurationParameters original, Map<String, String> extra) {
        return (ConfigurationParameters) Proxy.newProxyInstance(
                ConfigurationParameters.class.getClassLoader(),
                new Class<?>[] {ConfigurationParameters.class},
                (proxy, method, arguments) ->
                        method.getName().equals("get") && arguments.length == 1 && extra.containsKey(arguments[0])
                                ? Optional.ofNullable(extra.get(arguments[0]))
                                : call(method, original, arguments));
    }

    private static @Nullable Object call(Method method, Object target, Object @Nullable [] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }
}
