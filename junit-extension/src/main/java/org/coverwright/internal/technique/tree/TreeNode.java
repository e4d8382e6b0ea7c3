package org.coverwright.internal.technique.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A classification or a class. From the top of a tree down, levels of the two alternate. */
public final class TreeNode {

    private final String name;
    private final @Nullable TreeNode parent;
    private final boolean classification;
    private final int index;
    private final boolean valid;
    private final List<TreeNode> children = new ArrayList<>();

    /** @param index a classification's number in its tree, or a class's in its classification */
    TreeNode(String name, @Nullable TreeNode parent, int index, boolean valid) {
        this.name = name;
        this.parent = parent;
        this.classification = parent == null || !parent.classification;
        this.index = index;
        this.valid = valid;
        if (parent != null) {
            parent.children.add(this);
        }
    }

    String name() {
        return name;
    }

    public @Nullable TreeNode parent() {
        return parent;
    }

    public List<TreeNode> children() {
        return Collections.unmodifiableList(children);
    }

    boolean isClassification() {
        return classification;
    }

    int index() {
        return index;
    }

    boolean isValid() {
        return valid;
    }

    /** The classification that this class belongs to. */
    TreeNode owner() {
        return requireNonNull(parent);
    }

    /** The class under which this class's classification stands, or null at the top. */
    @Nullable
    TreeNode classAbove() {
        return owner().parent;
    }

    /** The node's dotted name, with up to {@code steps} of the nodes above it. */
    String path(int steps) {
        var names = new ArrayDeque<String>();
        for (TreeNode at = this; at != null && names.size() <= steps; at = at.parent) {
            names.push(at.name);
        }
        return String.join(".", names);
    }

    /** {@code size=small} for a class. */
    @Override
    public String toString() {
        return classification ? name : owner().name + "=" + name;
    }
}
