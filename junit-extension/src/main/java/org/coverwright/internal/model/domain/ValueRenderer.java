package org.coverwright.internal.model.domain;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes any object as text that is the same in every JVM.
 *
 * <p>An object's own {@code toString} decides what may be shown of it, since it may hide a secret. Only a record or a
 * container whose {@code toString} is the standard one is written part by part, so that the order of a set and the digits
 * of a double do not depend on the JVM.
 */
enum ValueRenderer {
    /** For names and reports. */
    LABEL,
    /** For case ids: like a label, but with a record's components sorted by name, so that their order has no effect. */
    KEY,
    /** Shows hidden fields too, to tell apart objects that read alike. Such text must never be written anywhere. */
    CONTENTS;

    private static final Pattern IDENTITY = Pattern.compile("[\\w;]@[0-9a-f]{5,8}(?![\\w.])|\\$\\$Lambda");
    private static final Pattern HEX_ENDING = Pattern.compile("@[0-9a-f]{1,8}$");
    private static final int DEEPEST = 20;
    private static final int MOST_HIDDEN_PARTS = 100_000;
    private static final ClassValue<Class<?>> TO_STRING_OWNER = new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> type) {
            try {
                return type.getMethod("toString").getDeclaringClass();
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    /** Says why a value cannot be written, in words that follow "a value whose". */
    static final class NoSteadyText extends Exception {
        NoSteadyText(String reason, @Nullable Throwable cause) {
            super(reason, cause, false, false);
        }
    }

    String render(@Nullable Object value) throws NoSteadyText {
        if (ValueLabels.isPlain(value)) {
            return ValueLabels.plain(value);
        }
        try {
            return new RenderingPass(this).text(value, 0);
        } catch (StackOverflowError e) {
            throw new NoSteadyText("toString or hashCode never ends", null);
        }
    }

    /** Empty if the value has no steady text. A caller that must say why uses {@link #render}. */
    Optional<String> tryRender(@Nullable Object value) {
        try {
            return Optional.of(render(value));
        } catch (NoSteadyText expected) {
            return Optional.empty();
        }
    }

    static boolean hasOwnText(Object value) {
        Class<?> type = value.getClass();
        if (!type.isRecord()) {
            return TO_STRING_OWNER.get(type) != Object.class;
        }
        try {
            Optional<Map<String, @Nullable Object>> components = componentsOf(value);
            return components.isEmpty() || !isGenerated(ownText(value), type, components.get());
        } catch (NoSteadyText | StackOverflowError unreadable) {
            return true;
        }
    }

    private static boolean isGenerated(String text, Class<?> record, Map<String, @Nullable Object> components)
            throws NoSteadyText {
        return text.equals(
                callUserCode("toString", () -> standard(entries(components), record.getSimpleName() + "[", "]")));
    }

    /** A record's components by name, or empty if its module does not open them. */
    private static Optional<Map<String, @Nullable Object>> componentsOf(Object record) throws NoSteadyText {
        var components = new LinkedHashMap<String, @Nullable Object>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            // The field is what a generated toString reads. An accessor may be written to give something else.
            Field field = callUserCode("class", () -> record.getClass().getDeclaredField(component.getName()));
            Method accessor = component.getAccessor();
            if (!field.trySetAccessible() && !accessor.trySetAccessible()) {
                return Optional.empty();
            }
            components.put(
                    component.getName(),
                    callUserCode(
                            component.getName() + "()",
                            () -> field.trySetAccessible() ? field.get(record) : accessor.invoke(record)));
        }
        return Optional.of(components);
    }

    /** Calls the value's own code, which may throw anything. */
    private static <T> T callUserCode(String method, Callable<T> call) throws NoSteadyText {
        try {
            return call.call();
        } catch (Exception | AssertionError | LinkageError e) {
            Throwable thrown = e instanceof InvocationTargetException ? Objects.requireNonNullElse(e.getCause(), e) : e;
            throw new NoSteadyText(method + " threw " + thrown, thrown);
        }
    }

    /** The state of rendering one value. */
    private static final class RenderingPass {
        private final ValueRenderer mode;
        private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());
        private int parts;

        RenderingPass(ValueRenderer mode) {
            this.mode = mode;
        }

        String text(@Nullable Object value, int depth) throws NoSteadyText {
            if (value == null || ValueLabels.isPlain(value)) {
                return ValueLabels.plain(value);
            }
            if (depth > DEEPEST || (mode == CONTENTS && parts++ > MOST_HIDDEN_PARTS)) {
                throw new NoSteadyText("parts are nested too deeply to be shown", null);
            }
            if (!enclosing.add(value)) {
                throw new NoSteadyText("text never ends, as it holds itself", null);
            }
            String text = ofObject(value, depth + 1);
            enclosing.remove(value);
            return text;
        }

        private String ofObject(Object value, int depth) throws NoSteadyText {
            if (value instanceof Optional<?> optional) {
                return "Optional[" + (optional.isPresent() ? text(optional.get(), depth) : "") + "]";
            }
            if (value.getClass().isArray()) {
                return "[" + joined(SizedDomains.elementsOf(value), false, depth) + "]";
            }
            if (value instanceof Record) {
                return ofRecord(value, depth);
            }
            if (value instanceof Map<?, ?> map && showsAll(map, () -> standard(entries(map), "{", "}"))) {
                return "{" + joined(callUserCode("entrySet", () -> entries(map)), true, depth) + "}";
            }
            if (value instanceof Map.Entry<?, ?> entry
                    && showsAll(entry, () -> entry.getKey() + "=" + entry.getValue())) {
                return text(entry.getKey(), depth) + "=" + text(entry.getValue(), depth);
            }
            if (value instanceof Collection<?> items && showsAll(items, () -> standard(items, "[", "]"))) {
                return "[" + joined(callUserCode("iterator", () -> new ArrayList<>(items)), items instanceof Set, depth)
                        + "]";
            }
            return mode == CONTENTS && !isOfJdk(value.getClass())
                    ? ofFields(value, depth)
                    : requireSteady(value, ownText(value));
        }

        /**
         * Whether a container's toString hides nothing. The JDK's wrappers delegate it, so their class does not tell.
         */
        private boolean showsAll(Object container, Callable<String> standard) throws NoSteadyText {
            Class<?> owner = TO_STRING_OWNER.get(container.getClass());
            return mode == CONTENTS
                    || owner == Object.class
                    || (isOfJdk(owner) && owner.getSimpleName().startsWith("Abstract"))
                    || ownText(container).equals(callUserCode("toString", standard));
        }

        private String ofRecord(Object record, int depth) throws NoSteadyText {
            Map<String, @Nullable Object> components = componentsOf(record).orElse(null);
            if (components == null) {
                return requireSteady(record, ownText(record));
            }
            if (mode != CONTENTS && !isGenerated(ownText(record), record.getClass(), components)) {
                return requireSteady(record, withSetsInOrder(ownText(record), components.values(), depth));
            }
            String name = record.getClass().getSimpleName();
            return name + "["
                    + (mode == LABEL
                            ? joined(components.values(), false, depth)
                            : joined(entries(components), true, depth))
                    + "]";
        }

        /** A record's own text, in which a set or a map that it shows whole stands in an order that every JVM agrees on. */
        private String withSetsInOrder(String own, Collection<@Nullable Object> components, int depth)
                throws NoSteadyText {
            String text = own;
            for (Object component : components) {
                if ((component instanceof Set || component instanceof Map) && text.contains(ownText(component))) {
                    text = text.replace(ownText(component), text(component, depth));
                }
            }
            return text;
        }

        private String ofFields(Object value, int depth) throws NoSteadyText {
            var fields = new TreeMap<String, @Nullable Object>();
            Class<?> type = value.getClass();
            for (; !isOfJdk(type); type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                        field.trySetAccessible();
                        fields.put(
                                type.getName() + "." + field.getName(), callUserCode("field", () -> field.get(value)));
                    }
                }
            }
            if (type != Object.class || value.getClass().isHidden()) {
                throw new NoSteadyText("contents cannot be read", null);
            }
            return value.getClass().getName() + "[" + joined(entries(fields), false, depth) + "]";
        }

        private String joined(Collection<?> items, boolean sort, int depth) throws NoSteadyText {
            var texts = new ArrayList<String>();
            for (Object item : items) {
                texts.add(
                        item instanceof NamedPart part
                                ? text(part.name, depth) + "=" + text(part.value, depth)
                                : text(item, depth));
            }
            if (sort) {
                Collections.sort(texts);
            }
            return String.join(", ", texts);
        }
    }

    /** A map's entry or an object's field. */
    private record NamedPart(
            @Nullable Object name, @Nullable Object value) {
        @Override
        public String toString() {
            return name + "=" + value;
        }
    }

    private static List<NamedPart> entries(Map<?, ?> map) {
        return map.entrySet().stream()
                .map(entry -> new NamedPart(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static String standard(Collection<?> items, String open, String close) {
        return items.stream().map(String::valueOf).collect(Collectors.joining(", ", open, close));
    }

    private static boolean isOfJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }

    private static String ownText(Object value) throws NoSteadyText {
        // A Date's own text is in the machine's time zone. Its subclasses in java.sql show local fields on purpose.
        String text = callUserCode(
                "toString",
                () -> value.getClass() == Date.class
                        ? ((Date) value).toInstant().toString()
                        : value.toString());
        if (text == null) {
            throw new NoSteadyText("toString returned null", null);
        }
        return text;
    }

    private static String requireSteady(Object value, String text) throws NoSteadyText {
        if (IDENTITY.matcher(text).find()
                || (HEX_ENDING.matcher(text).find()
                        && text.endsWith("@" + Integer.toHexString(callUserCode("hashCode", value::hashCode))))) {
            throw new NoSteadyText("text would differ from run to run", null);
        }
        return text;
    }
}
