package org.coverwright.internal.technique.tree.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.tree.CombinationRule;
import org.coverwright.internal.technique.tree.CombinationRule.OperandTuples;
import org.coverwright.internal.technique.tree.DependencyRule;
import org.coverwright.internal.technique.tree.TreeModel;
import org.coverwright.internal.technique.tree.TreeNode;

/** Parses combination rules and dependency rules, and looks their names up in a tree. */
public final class TreeRuleParser {

    private static final Pattern WISE = Pattern.compile("(?i)(?:two|pair|three)wise\\s*\\(");
    private static final Pattern BARE = Pattern.compile("[^+*(),\"]++");
    private static final Pattern WORD = Pattern.compile("\"[^\"]*+\"|[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.]*+");
    private static final Set<String> OPERATORS = Set.of("and", "or", "not", "implies", "AND", "OR", "NOT", "IMPLIES");
    private static final ValueType TRUTH = ValueTypes.of(boolean.class);

    private final TreeModel tree;
    private final TextCursor cursor;

    private TreeRuleParser(TreeModel tree, TextCursor cursor) {
        this.tree = tree;
        this.cursor = cursor;
    }

    /** Parses a combination rule, in which {@code *} binds tighter than {@code +}. */
    public static CombinationRule combination(ModelSource source, TreeModel tree) {
        var cursor = new TextCursor(source.text(), source.place());
        CombinationRule rule = new TreeRuleParser(tree, cursor).sum();
        if (!cursor.atEnd()) {
            throw cursor.error("the rule should have ended", "Join its parts with + or *.");
        }
        return rule;
    }

    private CombinationRule sum() {
        var summands = new ArrayList<CombinationRule>();
        do {
            var factors = new ArrayList<CombinationRule>();
            do {
                factors.add(operand());
            } while (cursor.takes("*"));
            summands.add(factors.size() == 1 ? factors.get(0) : new OperandTuples(factors.size(), factors));
        } while (cursor.takes("+"));
        return summands.size() == 1 ? summands.get(0) : new OperandTuples(1, summands);
    }

    private CombinationRule operand() {
        String call = cursor.take(WISE);
        if (call == null && !cursor.takes("(")) {
            String name = cursor.sees("\"") ? cursor.takeQuoted() : cursor.take(BARE);
            if (name == null) {
                throw cursor.error("a name is missing", "Name a class or a classification.");
            }
            return new CombinationRule.LeafClasses(tree.require(name.strip(), cursor.place()));
        }
        var operands = new ArrayList<CombinationRule>();
        do {
            operands.add(cursor.nested(this::sum));
        } while (call != null && cursor.takes(","));
        if (!cursor.takes(")")) {
            throw cursor.error("')' is missing", "Close the bracket.");
        }
        if (call == null) {
            return operands.get(0);
        }
        int strength = call.toLowerCase(Locale.ROOT).startsWith("three") ? 3 : 2;
        if (operands.size() < strength) {
            throw cursor.error(call + "...) needs at least " + strength + " operands", "Add one, or use *.");
        }
        return new OperandTuples(strength, operands);
    }

    /** Parses a dependency rule as an expression over booleans. A name that is no word, such as a range, is quoted. */
    public static DependencyRule dependency(ModelSource source, TreeModel tree) {
        var classes = new ArrayList<TreeNode>();
        var truths = new ArrayList<ModelParameter>();
        var words = new HashMap<String, String>();
        String expression = WORD.matcher(source.text())
                .replaceAll(match -> Matcher.quoteReplacement(
                        OPERATORS.contains(match.group())
                                ? match.group()
                                : words.computeIfAbsent(match.group(), written -> {
                                    classes.add(tree.require(written.replace("\"", ""), source.place()));
                                    boolean plain = Character.isLetter(written.charAt(0))
                                            && !written.contains(".")
                                            && !written.equalsIgnoreCase("in");
                                    String word =
                                            plain ? written : "_" + classes.size() + written.replaceAll("\\W", "_");
                                    truths.add(new ModelParameter(word, TRUTH, Domain.of(TRUTH)));
                                    return word;
                                })));
        return new DependencyRule(
                source.text().strip(),
                source.place(),
                new ExpressionScope(truths)
                        .condition(expression, source.place())
                        .term(),
                classes);
    }
}
