package org.coverwright.internal.technique.decision.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.SetNotation;
import org.coverwright.internal.model.expression.ExpressionBuilder;
import org.coverwright.internal.model.expression.ExpressionNode;
import org.coverwright.internal.model.expression.ExpressionNode.GuardedNode;
import org.coverwright.internal.model.expression.ParsedExpression;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftHeading;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftRule;
import org.coverwright.internal.technique.decision.format.TableDraft.HeadingRole;
import org.coverwright.internal.util.DisplayText;

/**
 * Writes the result of a required decision as an expression over the inputs: a choice with an alternative for each of
 * its rules. The table that reads the result is then checked and tested through all the decisions below it.
 */
public final class RequiredResults {
    private static final int MOST_RULES = 2_000;
    private static final String BY_ITSELF = "Give the method a parameter of that name, to test the table by itself.";

    private record DecisionOutput(TableDraft.RequiredDecision decision, int index) {
        boolean isCalled(String name) {
            String own = decision.outputs().isEmpty() ? "" : decision.outputs().get(index);
            return name.equals(own)
                    || decision.names().stream()
                            .anyMatch(each -> name.equals(each + "." + own)
                                    || (name.equals(each) && decision.outputs().size() <= 1));
        }
    }

    private List<TableDraft.RequiredDecision> inSight;
    private final FeelParser.FeelNames names;
    private final Map<Map.Entry<String, Integer>, ExpressionNode> results = new HashMap<>();
    private final Set<String> reading = new HashSet<>();
    private final List<ParsedExpression> conflicts = new ArrayList<>();

    public RequiredResults(List<TableDraft.RequiredDecision> decisions, FeelParser.FeelNames names) {
        this.inSight = decisions;
        this.names = names;
    }

    /** The conditions under which rules that were read overlap against their hit policy. Each text says which rule. */
    public List<ParsedExpression> conflicts() {
        return conflicts;
    }

    /**
     * The result that the name means: a decision, one of its outputs by its path or, as in Camunda 7, by its own name.
     * Only the decisions that the one being read requires are in sight, and a nearer one hides those behind it.
     */
    public Optional<ExpressionNode> find(String name, ModelLocation place) {
        List<DecisionOutput> found = inSight.stream()
                .filter(decision -> !reading.contains(decision.id()))
                .flatMap(decision -> IntStream.range(
                                0, Math.max(1, decision.outputs().size()))
                        .mapToObj(output -> new DecisionOutput(decision, output)))
                .filter(output -> output.isCalled(name))
                .toList();
        if (found.size() > 1
                && found.get(0).decision().distance() == found.get(1).decision().distance()) {
            throw place.error(
                    DisplayText.quote(name) + " is a result of both "
                            + DisplayText.quote(found.get(0).decision().id()) + " and "
                            + DisplayText.quote(found.get(1).decision().id()),
                    "Rename one of them, or write the decision's id before the output's name, with a point between.");
        }
        return found.stream().findFirst().map(output -> result(output.decision(), output.index(), name, place));
    }

    private ExpressionNode result(TableDraft.RequiredDecision decision, int output, String name, ModelLocation place) {
        ExpressionNode known = results.get(Map.entry(decision.id(), output));
        if (known == null) {
            if (reading.size() > ModelLimits.NESTING / 10) {
                throw place.error("too many decisions lie above " + DisplayText.quote(name), BY_ITSELF);
            }
            TableDraft table = decision.logic().get();
            List<TableDraft.RequiredDecision> above = inSight;
            inSight = table.required();
            reading.add(decision.id());
            known = result(table, output, name, place);
            reading.remove(decision.id());
            inSight = above;
            results.put(Map.entry(decision.id(), output), known);
        }
        return known;
    }

    private ExpressionNode result(TableDraft table, int output, String name, ModelLocation place) {
        HitPolicy policy = requireNonNull(table.policy());
        boolean overlapping = policy == HitPolicy.FIRST || policy == HitPolicy.PRIORITY;
        if (!overlapping && policy != HitPolicy.UNIQUE && policy != HitPolicy.ANY) {
            throw place.error(
                    DisplayText.quote(name) + " comes from a required table with the hit policy " + policy
                            + ", which cannot be followed",
                    BY_ITSELF);
        }
        if (table.rules().size() > MOST_RULES) {
            throw place.error(
                    DisplayText.quote(name) + " comes from a required table of "
                            + DisplayText.count(table.rules().size(), "rule") + ", and the limit is "
                            + DisplayText.count(MOST_RULES),
                    BY_ITSELF);
        }
        var builder = new ExpressionBuilder(name, place);
        List<ExpressionNode> subjects = table.headings().stream()
                .filter(heading -> heading.role() == HeadingRole.INPUT)
                .map(heading -> FeelParser.value(new DraftCell(heading.text(), heading.place()), names)
                        .node())
                .toList();
        int column = subjects.size() + output;
        var branches = new ArrayList<GuardedNode>();
        var matches = new ArrayList<ExpressionNode>();
        var outcomes = new ArrayList<List<String>>();
        var earlierRules = new EarlierRules(subjects, names, overlapping);
        for (DraftRule rule : policy == HitPolicy.PRIORITY ? byPriority(table, subjects.size()) : table.rules()) {
            ExpressionNode match = builder.all(IntStream.range(0, subjects.size())
                    .mapToObj(i -> FeelParser.tests(rule.cells().get(i), subjects.get(i), names)
                            .node())
                    .toList());
            List<String> outcome = rule.cells().stream()
                    .skip(subjects.size())
                    .map(DraftCell::text)
                    .toList();
            ExpressionNode earlier = builder.any(earlierRules.overlapping(rule).stream()
                    .filter(i -> policy != HitPolicy.ANY || !outcomes.get(i).equals(outcome))
                    .map(matches::get)
                    .toList());
            if (!overlapping && !earlier.equals(ExpressionBuilder.FALSE)) {
                conflicts.add(new ParsedExpression(
                        rule.name() + " of " + DisplayText.quote(name),
                        table.place().then(rule.position()),
                        builder.all(List.of(match, earlier))));
            }
            branches.add(new GuardedNode(
                    overlapping ? builder.all(List.of(match, builder.not(earlier))) : match,
                    FeelParser.value(rule.cells().get(column), names).node()));
            matches.add(match);
            outcomes.add(outcome);
        }
        DraftCell fallback = table.otherwise().get(column);
        if (fallback != null) {
            branches.add(new GuardedNode(
                    builder.not(builder.any(matches)),
                    FeelParser.value(fallback, names).node()));
        }
        return builder.choiceOrNull(branches);
    }

    private static List<DraftRule> byPriority(TableDraft table, int firstOutput) {
        Comparator<DraftRule> order = Comparator.comparingInt(rule -> 0);
        for (int i = firstOutput; i < table.headings().size(); i++) {
            int column = i;
            DraftHeading heading = table.headings().get(i);
            if (!heading.allowed().isEmpty()) {
                List<String> ranked =
                        SetNotation.parse(heading.allowed(), heading.place()).literals();
                order = order.thenComparingInt(rule -> rank(rule.cells().get(column), ranked));
            }
        }
        return table.rules().stream().sorted(order).toList();
    }

    private static int rank(DraftCell cell, List<String> ranked) {
        return FeelTranslator.literal(cell)
                .map(literal -> ranked.indexOf(SetNotation.parse(literal.text(), cell.place())
                        .literals()
                        .get(0)))
                .filter(rank -> rank >= 0)
                .orElseThrow(() -> cell.place()
                        .error(
                                DisplayText.quote(cell.text())
                                        + " is not among the output's values, so it has no priority",
                                "Write one of those."));
    }
}
