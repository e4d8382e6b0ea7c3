package org.coverwright.internal.structure.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.structure.model.ExcludedCode;
import org.coverwright.internal.structure.model.GeneratedAnnotations;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The code in a file that a {@code coverwright:exclude} comment or a {@code Generated} annotation leaves out. */
final class ExcludedTrees {
    private static final Pattern COMMENT = Pattern.compile("//[^\\r\\n]*|/\\*(?s:.*?)\\*/");
    private static final Pattern REQUEST =
            Pattern.compile("(?is)/[/*][\\s*/]*coverwright\\s*:\\s*exclude\\b[\\s:,*-]*(.*?)[\\s*]*(?:\\*/)?");
    private static final int REASON_LENGTH = 300;

    private final WrittenTrees written;
    private final CompilerSemantics semantics;
    // In the order of the text, so that each comes before those within it.
    private final List<TreePath> candidates = new ArrayList<>();
    private final Set<Tree> excluded = new HashSet<>();
    private final List<ExcludedCode> listed = new ArrayList<>();
    private final BitSet lines = new BitSet();

    ExcludedTrees(String text, WrittenTrees written, CompilerSemantics semantics) {
        this.written = written;
        this.semantics = semantics;
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree != null
                        && written.contains(tree)
                        && canBeExcluded(tree, getCurrentPath().getLeaf())) {
                    candidates.add(new TreePath(getCurrentPath(), tree));
                }
                return super.scan(tree, null);
            }
        }.scan(new TreePath(written.unit()), null);
        candidates.sort(Comparator.comparingInt(this::start));
        candidates.forEach(this::readAnnotations);
        // Comments are most of a library's text, and few files have a request.
        if (text.toLowerCase(Locale.ROOT).contains("coverwright")) {
            String code = WrittenTrees.blank(text, written.spansOf(LiteralTree.class::isInstance));
            COMMENT.matcher(code).results().forEach(comment -> read(comment, code));
        }
        listed.sort(Comparator.comparingInt(ExcludedCode::firstLine));
    }

    private static boolean canBeExcluded(Tree tree, Tree parent) {
        return tree instanceof VariableTree
                ? parent instanceof BlockTree || parent instanceof ClassTree || parent instanceof CaseTree
                : tree instanceof StatementTree
                        || tree instanceof MethodTree
                        || tree instanceof CaseTree
                        || tree instanceof CatchTree;
    }

    List<ExcludedCode> listed() {
        return listed;
    }

    BitSet lines() {
        return lines;
    }

    /** Whether the tree is excluded, or is a block or an arm that holds only excluded statements. */
    boolean contains(@Nullable Tree tree) {
        if (tree == null || excluded.isEmpty()) {
            return false;
        }
        List<? extends Tree> body = tree instanceof BlockTree block
                ? block.getStatements()
                : tree instanceof CaseTree arm ? SwitchReader.bodyOf(arm) : List.of();
        return excluded.contains(tree) || (!body.isEmpty() && body.stream().allMatch(this::contains));
    }

    /** Whether one outcome of this statement's test leads only to excluded code, so that no case need have it. */
    boolean containsBranchOf(Tree statement) {
        return switch (statement.getKind()) {
            case IF ->
                contains(((IfTree) statement).getThenStatement()) || contains(((IfTree) statement).getElseStatement());
            case WHILE_LOOP -> contains(((WhileLoopTree) statement).getStatement());
            case FOR_LOOP -> contains(((ForLoopTree) statement).getStatement());
            case ENHANCED_FOR_LOOP -> contains(((EnhancedForLoopTree) statement).getStatement());
            default -> false;
        };
    }

    private void readAnnotations(TreePath path) {
        List<? extends AnnotationTree> annotations = path.getLeaf() instanceof MethodTree method
                ? method.getModifiers().getAnnotations()
                : path.getLeaf() instanceof ClassTree type ? type.getModifiers().getAnnotations() : List.of();
        annotations.stream()
                .filter(written::contains)
                .filter(each -> GeneratedAnnotations.marksGeneratedCode(semantics.nameOf(each, path)))
                .findFirst()
                .ifPresent(each -> exclude(path, "it is marked @" + each.getAnnotationType()));
    }

    private void read(MatchResult comment, String code) {
        Matcher request = REQUEST.matcher(comment.group());
        if (!request.matches()) {
            return;
        }
        int at = comment.start();
        int line = lineAt(at);
        Optional<TreePath> around = candidates.stream()
                .filter(each -> written.spanOf(each.getLeaf()).contains(at))
                .reduce((outer, inner) -> inner);
        boolean followsCode = !code.substring((int) written.unit().getLineMap().getStartPosition(line), at)
                .isBlank();
        Optional<TreePath> target = followsCode
                ? onLine(line, at)
                : candidates.stream()
                        .filter(each -> start(each) > at)
                        .findFirst()
                        .filter(next -> around.isEmpty()
                                || written.spanOf(around.get().getLeaf()).contains(start(next)));
        String reason = request.group(1).replaceAll("\\s+(\\*\\s+)*", " ").strip();
        if (target.isPresent() && !reason.isEmpty()) {
            exclude(widen(target.get()), DisplayText.visible(DisplayText.cap(reason, REASON_LENGTH)));
        } else {
            String fault = target.isEmpty()
                    ? "put coverwright:exclude before a statement, case, method or class, or at the end of its first line"
                    : "state a reason after coverwright:exclude";
            target.or(() -> around)
                    .or(() -> candidates.stream().findFirst())
                    .ifPresent(path -> list(path, line, line, fault, false));
        }
    }

    /** The largest code that starts on the line, or else the smallest that ends there. Of an {@code if}, one branch. */
    private Optional<TreePath> onLine(int line, int before) {
        List<TreePath> earlier =
                candidates.stream().filter(each -> start(each) < before).toList();
        return earlier.stream()
                .filter(each -> lineAt(start(each)) == line)
                .findFirst()
                .map(path -> path.getLeaf() instanceof IfTree branching && isOpen(branching, line)
                        ? lastBranchBefore(path, before)
                        : path)
                .or(() -> earlier.stream()
                        .filter(each -> lastLine(each.getLeaf()) == line)
                        .reduce((outer, inner) -> inner));
    }

    private TreePath lastBranchBefore(TreePath path, int position) {
        if (!(path.getLeaf() instanceof IfTree branching)) {
            return path;
        }
        Tree otherwise = branching.getElseStatement();
        return otherwise != null && written.spanOf(otherwise).start() < position
                ? lastBranchBefore(new TreePath(path, otherwise), position)
                : new TreePath(path, branching.getThenStatement());
    }

    private boolean isOpen(IfTree branching, int line) {
        return branching.getElseStatement() == null || lastLine(branching) > line;
    }

    /** A body stands for its method or {@code catch}, and a label for the arm that it shares. */
    private TreePath widen(TreePath path) {
        Tree parent = path.getParentPath().getLeaf();
        if (path.getLeaf() instanceof CaseTree label
                && SwitchReader.bodyOf(label).isEmpty()) {
            return candidates.stream()
                    .filter(each -> start(each) > start(path)
                            && each.getLeaf() instanceof CaseTree
                            && each.getParentPath().getLeaf().equals(parent))
                    .findFirst()
                    .map(this::widen)
                    .orElse(path);
        }
        return parent instanceof MethodTree || parent instanceof CatchTree ? path.getParentPath() : path;
    }

    private void exclude(TreePath path, String reason) {
        Tree tree = path.getLeaf();
        excluded.add(tree);
        // A brace may share its line with other code, as in `} else if (a) {`.
        for (Tree each : tree instanceof BlockTree block ? block.getStatements() : List.of(tree)) {
            if (written.contains(each)) {
                lines.set(lineAt(written.spanOf(each).start()), lastLine(each) + 1);
            }
        }
        list(path, lineAt(start(path)), lastLine(tree), reason, true);
    }

    private void list(TreePath path, int firstLine, int lastLine, String reason, boolean followed) {
        String method = "";
        TreePath at = path;
        for (; !(at.getLeaf() instanceof ClassTree); at = at.getParentPath()) {
            method = at.getLeaf() instanceof MethodTree enclosing
                    ? enclosing.getName().toString()
                    : method;
        }
        listed.add(new ExcludedCode(semantics.binaryNameOf(at), method, firstLine, lastLine, reason, followed));
    }

    private int start(TreePath path) {
        return written.spanOf(path.getLeaf()).start();
    }

    private int lastLine(Tree tree) {
        return lineAt(written.spanOf(tree).end() - 1);
    }

    private int lineAt(int position) {
        return (int) written.unit().getLineMap().getLineNumber(position);
    }
}
