package org.coverwright.internal.structure.source;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the arms of one switch. Labels that share their statements make one arm. */
final class SwitchReader {
    private static final Pattern LABEL_END = Pattern.compile("\\s*(->|:)\\s*(/[/*].*)?$");

    private final IdentityHashMap<CaseTree, SourceMark.ArmStart> arms = new IdentityHashMap<>();
    private final SourceMark.MarkedSwitch selection;

    SwitchReader(
            TreePath path,
            ExpressionTree selector,
            List<? extends CaseTree> cases,
            SourceInsertions insertions,
            CompilerSemantics semantics,
            ExcludedTrees excluded) {
        boolean open = path.getLeaf() instanceof SwitchTree
                && !cases.isEmpty()
                && cases.stream().allMatch(SwitchReader::listsConstants)
                && semantics.hasMoreValuesThan(
                        DecisionReader.withoutParentheses(new TreePath(path, selector)),
                        cases.stream()
                                .mapToInt(each -> each.getExpressions().size())
                                .sum());
        var labels = new ArrayList<SourceMark.ArmLabel>();
        String text = "switch " + insertions.excerpt(selector);
        selection = new SourceMark.MarkedSwitch(insertions.nextId(), text, labels, open, new ArrayList<>());
        int first = 0;
        for (int i = 0; i < cases.size(); i++) {
            CaseTree each = cases.get(i);
            boolean last = i == cases.size() - 1;
            if (bodyOf(each).isEmpty() && !last) {
                continue;
            }
            int end = bodyOf(each).isEmpty()
                    ? insertions.end(path.getLeaf()) - 1
                    : insertions.start(bodyOf(each).get(0));
            String label = LABEL_END
                    .matcher(insertions.excerpt(insertions.start(cases.get(first)), end))
                    .replaceFirst("");
            boolean fallenInto = each.getCaseKind() == CaseTree.CaseKind.STATEMENT
                    && (listsConstants(each) || label.contains("default"));
            arms.put(each, new SourceMark.ArmStart(selection, labels.size(), fallenInto));
            labels.add(new SourceMark.ArmLabel(insertions.line(cases.get(first)), label, excluded.contains(each)));
            first = i + 1;
        }
        if (open) {
            labels.add(new SourceMark.ArmLabel(insertions.line(path.getLeaf()), "no case", false));
        }
    }

    private static boolean listsConstants(CaseTree each) {
        return !each.getExpressions().isEmpty()
                && each.getExpressions().stream().noneMatch(label -> label.getKind() == Tree.Kind.NULL_LITERAL);
    }

    static List<? extends Tree> bodyOf(CaseTree each) {
        return each.getCaseKind() == CaseTree.CaseKind.RULE ? List.of(each.getBody()) : each.getStatements();
    }

    /** The {@code when} clause, which the tree API has only since Java 21. */
    static Optional<Tree> guardOf(CaseTree each) {
        try {
            return Optional.ofNullable(
                    (Tree) CaseTree.class.getMethod("getGuard").invoke(each));
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }

    List<String> reads() {
        return selection.reads();
    }

    /** Empty for a label that shares the next one's arm. */
    Optional<SourceMark.ArmStart> armOf(CaseTree each) {
        return Optional.ofNullable(arms.get(each));
    }
}
