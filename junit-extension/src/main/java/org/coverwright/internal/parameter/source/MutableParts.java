package org.coverwright.internal.parameter.source;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.model.domain.ValueLabels;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds the objects, among a value and all that it holds, that a test could change. */
final class MutableParts {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return ReflectionSupport.findFields(
                    type, field -> !Modifier.isStatic(field.getModifiers()), HierarchyTraversalMode.TOP_DOWN);
        }
    };

    private final Set<Object> seen = identitySet();
    private final Set<Object> mutable = identitySet();
    private final Deque<Object> waiting = new ArrayDeque<>();

    private MutableParts() {}

    static Set<Object> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    /** Empty if the value holds something whose contents cannot be read, or which has to be closed. */
    static Optional<Set<Object>> of(@Nullable Object value) {
        var parts = new MutableParts();
        parts.reach(value);
        while (!parts.waiting.isEmpty()) {
            if (!parts.open(parts.waiting.remove())) {
                return Optional.empty();
            }
        }
        return Optional.of(parts.mutable);
    }

    private void reach(@Nullable Object part) {
        if (part != null && !ValueLabels.isPlain(part) && seen.add(part)) {
            waiting.add(part);
        }
    }

    private boolean open(Object part) {
        if (part instanceof AutoCloseable) {
            return false;
        } else if (part.getClass().isArray()) {
            mutable.add(part);
            if (part instanceof Object[] elements) {
                Arrays.stream(elements).forEach(this::reach);
            }
            return true;
        }
        return part.getClass().getName().startsWith("java.") ? openJdkObject(part) : openFields(part);
    }

    private boolean openJdkObject(Object part) {
        if (part instanceof Optional<?> optional) {
            optional.ifPresent(this::reach);
            return true;
        } else if (part instanceof Collection<?> elements) {
            elements.forEach(this::reach);
        } else if (part instanceof Map<?, ?> map) {
            map.keySet().forEach(this::reach);
            map.values().forEach(this::reach);
        } else if (!(part instanceof Date || part instanceof StringBuilder || part instanceof Number)) {
            return false;
        }
        if (!ValueCopier.isReadOnly(part)) {
            mutable.add(part);
        }
        return true;
    }

    private boolean openFields(Object part) {
        for (Field field : FIELDS.get(part.getClass())) {
            if (!field.trySetAccessible()) {
                return false;
            }
            if (!Modifier.isFinal(field.getModifiers())) {
                mutable.add(part);
            }
            ReflectionSupport.tryToReadFieldValue(field, part).ifSuccess(this::reach);
        }
        return true;
    }
}
