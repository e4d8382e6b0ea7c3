package org.coverwright.internal.junit.discovery;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;

/**
 * Remembers which tests were selected in each class template. Jupiter hides them once discovery ends, and shows them
 * again only in an invocation that gets as far as running them.
 */
public final class ClassTemplateMembers {
    // Global, because Eclipse discovers in one session and executes in the next. The next discovery of a template
    // replaces its entry.
    private static final Map<List<UniqueId.Segment>, List<TemplateMember>> BY_TEMPLATE = new ConcurrentHashMap<>();

    private final IdentityHashMap<TestDescriptor, List<TestDescriptor>> hiddenChildren = new IdentityHashMap<>();

    /** A method, or a nested class with its own members. */
    public record TemplateMember(TestSource source, List<TemplateMember> members) {}

    /** Notes a class template's children, before the launcher prunes the tree. */
    public void noteBeforePruning(TestDescriptor template) {
        hiddenChildren.put(template, List.copyOf(template.getChildren()));
    }

    /** The node's children that the filters have left, whether or not Jupiter now hides them. */
    public List<? extends TestDescriptor> childrenOf(TestDescriptor node) {
        List<TestDescriptor> hidden = hiddenChildren.get(node);
        return hidden == null
                ? List.copyOf(node.getChildren())
                : hidden.stream().filter(child -> child.getParent().isPresent()).toList();
    }

    /** Stores the members of each noted template, once the filters have run. */
    public void remember() {
        hiddenChildren.keySet().stream()
                .filter(template -> template.getParent().isPresent())
                .forEach(template -> BY_TEMPLATE.put(keyOf(template.getUniqueId()), membersOf(template)));
    }

    private List<TemplateMember> membersOf(TestDescriptor node) {
        return childrenOf(node).stream()
                .flatMap(child -> JupiterIds.isClassInvocation(child.getUniqueId())
                        ? membersOf(child).stream()
                        : child.getSource().map(source -> new TemplateMember(source, membersOf(child))).stream())
                .distinct()
                .toList();
    }

    /** The members of a class template, or of one of its invocations. Any other node has none. */
    public static List<TemplateMember> of(UniqueId id) {
        return BY_TEMPLATE.getOrDefault(keyOf(id), List.of());
    }

    /** The stored members in JDK and JUnit types, for a copy of Coverwright in another class loader. */
    public static Map<List<UniqueId.Segment>, List<?>> exportAll() {
        var all = new HashMap<List<UniqueId.Segment>, List<?>>();
        BY_TEMPLATE.forEach((template, members) -> all.put(template, exported(members)));
        return all;
    }

    private static List<?> exported(List<TemplateMember> members) {
        return members.stream()
                .map(member -> Map.entry(member.source(), exported(member.members())))
                .toList();
    }

    public static void importAll(Map<List<UniqueId.Segment>, List<?>> all) {
        all.forEach((template, members) -> BY_TEMPLATE.put(template, imported(members)));
    }

    private static List<TemplateMember> imported(List<?> members) {
        return members.stream()
                .map(Map.Entry.class::cast)
                .map(member -> new TemplateMember((TestSource) member.getKey(), imported((List<?>) member.getValue())))
                .toList();
    }

    private static List<UniqueId.Segment> keyOf(UniqueId id) {
        return id.getSegments().stream()
                .filter(segment -> !segment.getType().equals(JupiterIds.CLASS_INVOCATION))
                .toList();
    }
}
