package org.coverwright.internal.junit.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodId.EnclosingClass;
import org.coverwright.internal.util.DisplayText;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Works out where a test runs: in which classes, and in which invocations of them. An extension and a listener get the
 * same answer, so that a method has one entry in the report for each place, whichever of them enters it.
 */
public final class TestPlaces {
    private static final int NAME_LENGTH = 200;

    // An argument's identity hash differs between JVMs, and would keep the reports of shards from merging.
    private static final Pattern IDENTITY = Pattern.compile("(?:[$/]\\d*/?0x\\p{XDigit}+)?@\\p{XDigit}{4,8}(?![\\w.])");

    private TestPlaces() {}

    /** The id of the context's method or, if it has none, of its class. */
    public static MethodId idOf(ExtensionContext context, ClassRuns classRuns) {
        Class<?> testClass = context.getRequiredTestClass();
        return context.getTestMethod()
                .map(method -> MethodId.of(testClass, method))
                .orElseGet(() -> MethodId.ofClass(testClass))
                .within(classesAround(context, classRuns));
    }

    private static List<EnclosingClass> classesAround(ExtensionContext context, ClassRuns classRuns) {
        List<EnclosingClass> classes = context.getParent()
                .map(parent -> classesAround(parent, classRuns))
                .orElseGet(ArrayList::new);
        if (context.getElement().orElse(null) instanceof Class<?> type) {
            enter(classes, type.getName(), context.getUniqueId(), context.getDisplayName(), classRuns);
        }
        return classes;
    }

    /** The classes from Jupiter's root down to a node, with the node itself if it is one. */
    public static List<EnclosingClass> classesAround(TestIdentifier node, TestPlan plan, ClassRuns classRuns) {
        Optional<TestIdentifier> parent = plan.getParent(node);
        if (parent.isEmpty() || JupiterIds.isEngine(node.getUniqueIdObject())) {
            return new ArrayList<>();
        }
        List<EnclosingClass> classes = classesAround(parent.get(), plan, classRuns);
        // A dynamic container may name any class as its source.
        if (node.getSource().orElse(null) instanceof ClassSource source
                && node.getUniqueIdObject().getLastSegment().getType().contains("class")) {
            enter(classes, source.getClassName(), node.getUniqueId(), node.getDisplayName(), classRuns);
        }
        return classes;
    }

    private static void enter(
            List<EnclosingClass> classes, String className, String uniqueId, String displayName, ClassRuns classRuns) {
        String segment = uniqueId.substring(uniqueId.lastIndexOf("/[") + 2);
        if (segment.startsWith(JupiterIds.CLASS_INVOCATION)) {
            int number = JupiterIds.invocationNumber(uniqueId);
            Optional<ClassRuns.ClassInvocation> ours = classRuns.invocation(uniqueId);
            // A row written by hand keeps its number, however many generated cases this shard has before it.
            int row = number
                    - ours.map(ClassRuns.ClassInvocation::generatedBefore).orElse(0);
            classes.set(
                    classes.size() - 1,
                    ours.flatMap(ClassRuns.ClassInvocation::generated)
                            .map(each -> new EnclosingClass(className, "[" + each + "]", each.id()))
                            .orElseGet(() -> new EnclosingClass(className, invocationName(row, displayName), "")));
        } else {
            classes.add(new EnclosingClass(className, "", ""));
        }
    }

    /** The name includes the number, since two invocations may have the same display name. */
    private static String invocationName(int number, String displayName) {
        String name =
                IDENTITY.matcher(displayName.replaceFirst("^\\[\\d+] *", "")).replaceAll("");
        return ("[" + number + "] " + DisplayText.visible(DisplayText.cap(name, NAME_LENGTH))).strip();
    }
}
