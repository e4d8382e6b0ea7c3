package org.coverwright.internal.technique.tree;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A choice of at most one class in each classification. Choosing a class also chooses the classes above it. */
public final class ClassSelection implements Comparable<ClassSelection> {

    static final int OPEN = -1;

    private final int[] classes;

    private ClassSelection(int[] classes) {
        this.classes = classes;
    }

    public static ClassSelection empty(TreeModel tree) {
        var classes = new int[tree.classifications().size()];
        Arrays.fill(classes, OPEN);
        return new ClassSelection(classes);
    }

    public ClassSelection with(TreeNode chosen) {
        int[] changed = classes.clone();
        for (TreeNode at = chosen; at != null; at = at.classAbove()) {
            changed[at.owner().index()] = at.index();
        }
        return new ClassSelection(changed);
    }

    /** The class that is chosen in a classification, if any. */
    public Optional<TreeNode> classOf(TreeNode classification) {
        int chosen = classes[classification.index()];
        return chosen == OPEN
                ? Optional.empty()
                : Optional.of(classification.children().get(chosen));
    }

    /** Whether the classes above the classification are chosen. */
    public boolean reaches(TreeNode classification) {
        TreeNode under = classification.parent();
        return under == null || classes[under.owner().index()] == under.index();
    }

    int get(int classification) {
        return classes[classification];
    }

    int width() {
        return classes.length;
    }

    /** The classes of both selections, or empty if they choose different classes of one classification. */
    Optional<ClassSelection> join(ClassSelection other) {
        for (int i = 0; i < classes.length; i++) {
            if (classes[i] != other.classes[i] && classes[i] != OPEN && other.classes[i] != OPEN) {
                return Optional.empty();
            }
        }
        var both = new int[classes.length];
        Arrays.setAll(both, i -> Math.max(classes[i], other.classes[i]));
        return Optional.of(new ClassSelection(both));
    }

    ClassSelection only(BitSet classifications) {
        var part = new int[classes.length];
        Arrays.setAll(part, i -> classifications.get(i) ? classes[i] : OPEN);
        return new ClassSelection(part);
    }

    List<TreeNode> chosen(TreeModel tree) {
        return tree.classifications().stream()
                .flatMap(classification -> classOf(classification).stream())
                .toList();
    }

    String describe(TreeModel tree) {
        return chosen(tree).stream().map(TreeNode::toString).collect(Collectors.joining(", "));
    }

    @Override
    public int compareTo(ClassSelection other) {
        return Arrays.compare(classes, other.classes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ClassSelection that && Arrays.equals(classes, that.classes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(classes);
    }
}
