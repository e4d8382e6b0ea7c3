package org.coverwright.internal.structure.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssertTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks an attributed source file in the order of its text, and inserts the marker calls. */
final class MarkingScanner extends TreeScanner<@Nullable Void, TreePath> {
    private final SourceInsertions insertions;
    private final CompilerSemantics semantics;
    private final ExcludedTrees excluded;
    private List<String> reads = new ArrayList<>();

    private MarkingScanner(SourceInsertions insertions, CompilerSemantics semantics, ExcludedTrees excluded) {
        this.insertions = insertions;
        this.semantics = semantics;
        this.excluded = excluded;
    }

    static MarkedSource mark(String text, WrittenTrees written, CompilerSemantics semantics) {
        var insertions = new SourceInsertions(text, written);
        var excluded = new ExcludedTrees(text, written, semantics);
        written.unit().accept(new MarkingScanner(insertions, semantics, excluded), new TreePath(written.unit()));
        return insertions.finish(excluded);
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, TreePath parent) {
        if (tree == null || tree instanceof AnnotationTree) {
            return null;
        }
        var path = new TreePath(parent, tree);
        if (!insertions.isWritten(tree)) {
            // Lombok moves written code into its own, as into the `try` of @SneakyThrows.
            tree.accept(this, path);
        } else if (steers(tree, parent.getLeaf())) {
            insertions.unless(excluded.containsBranchOf(parent.getLeaf()), () -> decision(path, true));
        } else if (DecisionReader.isDecision(path, semantics)) {
            decision(path, false);
        } else if (isLoneStatement(tree, parent.getLeaf())) {
            insertions.insert(insertions.start(tree), "{");
            if (parent.getLeaf() instanceof EnhancedForLoopTree loop && !excluded.containsBranchOf(loop)) {
                String head = insertions.excerpt(insertions.start(loop), insertions.start(tree));
                insertions.mark(insertions.start(tree), new SourceMark.LoopBodyStart(insertions.line(loop), head));
            }
            statements(List.of(tree), parent);
            insertions.insert(insertions.end(tree), "}");
        } else {
            insertions.unless(excluded.contains(tree), () -> tree.accept(this, path));
        }
        return null;
    }

    private static boolean steers(Tree tree, Tree parent) {
        return tree.equals(
                switch (parent.getKind()) {
                    case IF -> ((IfTree) parent).getCondition();
                    case WHILE_LOOP -> ((WhileLoopTree) parent).getCondition();
                    case DO_WHILE_LOOP -> ((DoWhileLoopTree) parent).getCondition();
                    case FOR_LOOP -> ((ForLoopTree) parent).getCondition();
                    case CONDITIONAL_EXPRESSION -> ((ConditionalExpressionTree) parent).getCondition();
                    case ASSERT -> ((AssertTree) parent).getCondition();
                    default -> null;
                });
    }

    /** Whether the tree is the body of a branch or a loop, so that adding a marker beside it needs braces. */
    private static boolean isLoneStatement(Tree tree, Tree parent) {
        return switch (parent.getKind()) {
            case IF, WHILE_LOOP, DO_WHILE_LOOP -> !(tree instanceof ExpressionTree);
            case FOR_LOOP -> tree.equals(((ForLoopTree) parent).getStatement());
            case ENHANCED_FOR_LOOP -> tree.equals(((EnhancedForLoopTree) parent).getStatement());
            default -> false;
        };
    }

    private void decision(TreePath path, boolean steers) {
        if (!semantics.isConstant(path)) {
            new DecisionReader(insertions, semantics)
                    .mark(
                            path,
                            steers,
                            (leaf, names) -> reading(names, () -> leaf.getLeaf().accept(this, leaf)));
        }
    }

    private void reading(List<String> names, Runnable scanning) {
        List<String> outer = reads;
        reads = names;
        scanning.run();
        reads = outer;
    }

    private void statements(List<? extends Tree> statements, TreePath parent) {
        int marked = -1;
        for (int i = 0; i < statements.size(); i++) {
            Tree statement = statements.get(i);
            int start = insertions.start(statement);
            boolean written = insertions.isWritten(statement);
            // The variables of `int a = 1, b = 2;` are several trees with one start.
            if (written && isExecutable(statement) && start != marked) {
                insertions.unless(
                        excluded.contains(statement), () -> insertions.mark(start, statementMark(statement, false)));
                marked = start;
            }
            insertions.unless(
                    excluded.contains(statement),
                    () -> reading(new ArrayList<>(), () -> statement.accept(this, new TreePath(parent, statement))));
            if (written && statement instanceof VariableTree && i == statements.size() - 1) {
                // A variable whose scope holds no code would be missing from the debug table.
                insertions.mark(insertions.end(statement), new SourceMark.StatementDivider());
            }
        }
    }

    private static boolean isExecutable(Tree statement) {
        if (statement instanceof LabeledStatementTree labeled) {
            return isExecutable(labeled.getStatement());
        }
        return statement instanceof VariableTree variable
                ? variable.getInitializer() != null
                : !(statement instanceof BlockTree
                        || statement instanceof ClassTree
                        || statement instanceof EmptyStatementTree);
    }

    private SourceMark statementMark(Tree tree, boolean atEntry) {
        boolean simple = tree instanceof VariableTree || tree instanceof ExpressionStatementTree;
        int line = insertions.line(tree);
        return new SourceMark.StatementStart(
                line, simple ? insertions.lastLine(tree) : line, insertions.firstLineOf(tree), atEntry);
    }

    @Override
    public @Nullable Void visitBlock(BlockTree block, TreePath path) {
        statements(block.getStatements(), path);
        return null;
    }

    @Override
    public @Nullable Void visitMethod(MethodTree method, TreePath path) {
        BlockTree body = insertions.isWritten(method) ? LombokTrees.writtenBody(method, insertions) : null;
        if (body == null) {
            return scan(method.getBody(), path);
        }
        LombokTrees.hideUnusedNonNull(path, insertions, semantics);
        var bodyPath = new TreePath(path, body);
        List<? extends Tree> statements = body.getStatements();
        int start = insertions.start(body) + 1;
        if (!statements.isEmpty() && insertions.isWritten(statements.get(0)) && callsConstructor(statements.get(0))) {
            Tree call = statements.get(0);
            scan(call, bodyPath);
            start = insertions.end(call);
            insertions.unless(
                    excluded.contains(call), () -> insertions.mark(insertions.end(call), statementMark(call, true)));
            statements = statements.subList(1, statements.size());
        }
        Tree head = method.getParameters().stream()
                .filter(insertions::isWritten)
                .findFirst()
                .map(Tree.class::cast)
                .orElse(body);
        insertions.mark(start, new SourceMark.BodyStart(insertions.line(head), false));
        statements(statements, bodyPath);
        return null;
    }

    private static boolean callsConstructor(Tree statement) {
        if (statement instanceof ExpressionStatementTree expression
                && expression.getExpression() instanceof MethodInvocationTree call) {
            Tree callee = call.getMethodSelect();
            String name = (callee instanceof MemberSelectTree select ? select.getIdentifier() : callee).toString();
            return name.equals("this") || name.equals("super");
        }
        return false;
    }

    @Override
    public @Nullable Void visitLambdaExpression(LambdaExpressionTree lambda, TreePath path) {
        Tree body = lambda.getBody();
        var entry = new SourceMark.BodyStart(insertions.line(lambda), true);
        if (body instanceof BlockTree) {
            insertions.mark(insertions.start(body) + 1, entry);
            return scan(body, path);
        }
        insertions.insert(insertions.start(body), "{");
        insertions.mark(insertions.start(body), entry);
        insertions.mark(insertions.start(body), statementMark(body, false));
        insertions.insert(insertions.start(body), semantics.returnsValue(path) ? "return " : "");
        reading(new ArrayList<>(), () -> scan(body, path));
        insertions.insert(insertions.end(body), ";}");
        return null;
    }

    @Override
    public @Nullable Void visitForLoop(ForLoopTree loop, TreePath path) {
        if (!insertions.isWritten(loop)) {
            return super.visitForLoop(loop, path);
        }
        scan(loop.getInitializer(), path);
        scan(loop.getCondition(), path);
        for (Tree update : loop.getUpdate()) {
            insertions.insert(insertions.start(update), insertions.call(new SourceMark.StatementDivider()) + ", ");
            scan(update, path);
        }
        return scan(loop.getStatement(), path);
    }

    @Override
    public @Nullable Void visitSwitch(SwitchTree tree, TreePath path) {
        if (!insertions.isWritten(tree)) {
            return super.visitSwitch(tree, path);
        }
        selection(path, tree.getExpression(), tree.getCases());
        return null;
    }

    @Override
    public @Nullable Void visitSwitchExpression(SwitchExpressionTree tree, TreePath path) {
        selection(path, tree.getExpression(), tree.getCases());
        return null;
    }

    private void selection(TreePath path, ExpressionTree selector, List<? extends CaseTree> cases) {
        var reader = new SwitchReader(path, selector, cases, insertions, semantics, excluded);
        reading(reader.reads(), () -> scan(selector, path));
        for (CaseTree each : cases) {
            reading(new ArrayList<>(), () -> reader.armOf(each).ifPresent(arm -> arm(each, arm, path)));
        }
    }

    private void arm(CaseTree tree, SourceMark.ArmStart arm, TreePath parent) {
        var path = new TreePath(parent, tree);
        exemptBindings(tree);
        SwitchReader.guardOf(tree)
                .ifPresent(guard ->
                        insertions.unless(excluded.contains(tree), () -> decision(new TreePath(path, guard), true)));
        List<? extends Tree> body = SwitchReader.bodyOf(tree);
        if (body.isEmpty()) {
            insertions.mark(insertions.end(parent.getLeaf()) - 1, arm);
            return;
        }
        Tree first = body.get(0);
        boolean rule = tree.getCaseKind() == CaseTree.CaseKind.RULE;
        insertions.insert(insertions.start(first), rule ? "{" : "");
        insertions.mark(insertions.start(first), arm);
        if (first instanceof ExpressionTree) {
            insertions.unless(
                    excluded.contains(tree),
                    () -> insertions.mark(insertions.start(first), statementMark(first, false)));
            insertions.insert(insertions.start(first), "yield ");
            insertions.unless(excluded.contains(tree), () -> scan(first, path));
            insertions.insert(insertions.afterSemicolon(first), "}");
        } else {
            insertions.unless(excluded.contains(tree), () -> statements(body, path));
            insertions.insert(insertions.end(first), rule ? "}" : "");
        }
    }

    // A pattern in a case label has to name a variable, whether the arm needs it or not.
    private void exemptBindings(CaseTree tree) {
        List<? extends Tree> body = SwitchReader.bodyOf(tree);
        new TreeScanner<@Nullable Void, CaseTree>() {
            @Override
            public @Nullable Void scan(@Nullable Tree child, CaseTree within) {
                if (child instanceof VariableTree variable) {
                    insertions.exempt(variable.getName(), within, MarkedSource.ExemptionReason.DEMANDED_BY_SYNTAX);
                }
                return child == null || body.contains(child) ? null : super.scan(child, within);
            }
        }.scan(tree, tree);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree variable, TreePath path) {
        Tree parent = path.getParentPath().getLeaf();
        if (parent instanceof TryTree) {
            insertions.exempt(variable.getName(), parent, MarkedSource.ExemptionReason.RESOURCE);
        } else if (!LombokTrees.annotations(path, "lombok.Cleanup", semantics).isEmpty()) {
            insertions.exempt(variable.getName(), variable, MarkedSource.ExemptionReason.CLEANED_UP);
        } else if (parent instanceof CatchTree) {
            insertions.exempt(variable.getName(), variable, MarkedSource.ExemptionReason.DEMANDED_BY_SYNTAX);
        } else if (!(parent instanceof ClassTree) && semantics.namesConstant(path)) {
            insertions.exempt(variable.getName(), variable, MarkedSource.ExemptionReason.CONSTANT);
        }
        return scan(variable.getInitializer(), path);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree identifier, TreePath path) {
        boolean assigned = path.getParentPath().getLeaf() instanceof AssignmentTree assignment
                && assignment.getVariable().equals(identifier);
        if (!assigned && semantics.namesLocalVariable(path)) {
            reads.add(identifier.getName().toString());
        }
        return null;
    }
}
