package org.coverwright.internal.structure.trace;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntUnaryOperator;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.probe.InstrumentationAgent;
import org.jspecify.annotations.Nullable;

/**
 * Keeps some classes traced until it is closed, when they get their former code back. So other tests of the same classes
 * pay nothing for a search. The tracing is woven in after the probes, whose transformer is older.
 */
public final class CodeTracing implements AutoCloseable {
    private static final List<CodeTracing> OPEN = new CopyOnWriteArrayList<>();
    private static boolean registered;

    private final Set<Class<?>> classes;
    private final CalledMethods methods;
    private final Map<String, ClassStructure> structures;

    /** @param structures the structure of each measured class, by its name */
    public CodeTracing(TracedCode code, Map<String, ClassStructure> structures) {
        this.classes = code.classes();
        this.methods = code.calledMethods();
        this.structures = structures;
        synchronized (CodeTracing.class) {
            OPEN.add(this);
            retransform();
        }
    }

    @Override
    public void close() {
        synchronized (CodeTracing.class) {
            OPEN.remove(this);
            retransform();
        }
    }

    private void retransform() {
        if (classes.isEmpty()) {
            return;
        }
        Instrumentation instrumentation = InstrumentationAgent.instrumentation().orElseThrow();
        if (!registered) {
            registered = true;
            instrumentation.addTransformer(new TraceTransformer(), true);
        }
        InstrumentationAgent.retransform(
                List.copyOf(classes), (type, cause) -> FaultLog.failure("trace " + type.getName(), cause));
    }

    /** Gives each line the first line of the decision that it is in, or else itself. */
    private IntUnaryOperator decisionsOf(Class<?> type) {
        var firstLines = new HashMap<Integer, Integer>();
        structures.forEach((name, structure) -> {
            for (CodeDecision decision :
                    ClassStructure.isWithin(type.getName(), name) ? structure.decisions() : List.<CodeDecision>of()) {
                int first = firstLines.getOrDefault(decision.line(), decision.line());
                decision.conditions().forEach(condition -> firstLines.putIfAbsent(condition.line(), first));
            }
        });
        return line -> firstLines.getOrDefault(line, line);
    }

    private static final class TraceTransformer implements ClassFileTransformer {
        @Override
        public byte @Nullable [] transform(
                @Nullable ClassLoader loader,
                @Nullable String name,
                @Nullable Class<?> loaded,
                ProtectionDomain domain,
                byte[] incoming) {
            if (loaded == null) {
                return null;
            }
            try {
                List<CodeTracing> tracings = OPEN.stream()
                        .filter(each -> each.classes.contains(loaded))
                        .toList();
                if (!tracings.isEmpty()) {
                    return TraceWeaver.weave(
                            incoming,
                            tracings.stream().map(each -> each.methods).toList(),
                            tracings.get(0).decisionsOf(loaded));
                }
            } catch (RuntimeException | Error e) {
                FaultLog.failure("trace " + loaded.getName(), e); // The JVM would swallow it.
            }
            return null;
        }
    }
}
