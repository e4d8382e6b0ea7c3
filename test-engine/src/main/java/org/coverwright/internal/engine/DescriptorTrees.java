package org.coverwright.internal.engine;

import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.platform.engine.TestDescriptor;

/** Rearranges trees of descriptors. The order of children is always kept, since it is the order of the tests. */
final class DescriptorTrees {
    private DescriptorTrees() {}

    static void moveChildren(TestDescriptor from, TestDescriptor to) {
        for (TestDescriptor child : List.copyOf(from.getChildren())) {
            from.removeChild(child);
            to.addChild(child);
        }
    }

    static void removeChildren(TestDescriptor parent) {
        List.copyOf(parent.getChildren()).forEach(TestDescriptor::removeFromHierarchy);
    }

    /** Puts in each descendant's place what the function gives for it, which may be the descendant itself. */
    static void replaceUnder(TestDescriptor parent, UnaryOperator<TestDescriptor> replacement) {
        List<TestDescriptor> before = List.copyOf(parent.getChildren());
        List<TestDescriptor> after = before.stream().map(replacement).toList();
        if (!after.equals(before)) {
            before.forEach(parent::removeChild);
            after.forEach(parent::addChild);
        }
        after.stream().filter(TestDescriptor::isContainer).forEach(child -> replaceUnder(child, replacement));
    }
}
