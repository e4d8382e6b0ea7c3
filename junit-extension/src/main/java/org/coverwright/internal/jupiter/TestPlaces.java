package org.coverwright.internal.jupiter;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.coverwright.internal.coverage.MethodId;
import org.coverwright.internal.coverage.MethodId.EnclosingClass;
import org.coverwright.internal.design.Text;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Works out where a test runs: in which classes, and in which invocations of them. An extension and a listener get the
 * same answer, so that a method has one entry in the report for each place, whichever of them enters it.
 */
public final class TestPlaces {
    static final String INVOCATION = "class-template-invocation";
    private static final int NAME_LENGTH = 200;

    // What Object.toString shows of an argument differs from one JVM to the next, and would keep shards from merging.
    private static final Pattern IDENTITY = Pattern.compile("(?:[$/]\\d*/?0x\\p{XDigit}+)?@\\p{XDigit}{4,8}(?![\\w.])");

    private TestPlaces() {}

    /** The id of the context's method or, if it has none, of its class. */
    public static MethodId idOf(ExtensionContext context) {
        Class<?> testClass = context.getRequiredTestClass();
        return context.getTestMethod()
                .map(method -> MethodId.of(testClass, method))
                .orElseGet(() -> MethodId.ofClass(testClass))
                .within(classesAround(context));
    }

    private static List<EnclosingClass> classesAround(ExtensionContext context) {
        List<EnclosingClass> classes =
                context.getParent().map(TestPlaces::classesAround).orElseGet(ArrayList::new);
        if (context.getElement().orElse(null) instanceof Class<?> type) {
            enter(classes, type.getName(), context.getUniqueId(), context.getDisplayName());
        }
        return classes;
    }

    private static void enter(List<EnclosingClass> classes, String className, String uniqueId, String displayName) {
        String segment = uniqueId.substring(uniqueId.lastIndexOf("/[") + 2);
        if (segment.startsWith(INVOCATION)) {
            int number = Integer.parseInt(segment.substring(segment.indexOf('#') + 1, segment.length() - 1));
            classes.set(classes.size() - 1, new EnclosingClass(className, invocationName(number, displayName), ""));
        } else {
            classes.add(new EnclosingClass(className, "", ""));
        }
    }

    /** It has the number, since two invocations may have one display name. */
    private static String invocationName(int number, String displayName) {
        String name =
                IDENTITY.matcher(displayName.replaceFirst("^\\[\\d+] *", "")).replaceAll("");
        return ("[" + number + "] " + Text.visible(Text.cap(name, NAME_LENGTH))).strip();
    }
}
