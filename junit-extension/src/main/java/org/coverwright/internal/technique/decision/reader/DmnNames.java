package org.coverwright.internal.technique.decision.reader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.HitPolicy;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.NumberTypes;
import org.coverwright.internal.model.expression.ExpressionBuilder;
import org.coverwright.internal.model.expression.ExpressionNode;
import org.coverwright.internal.model.expression.ExpressionNode.AtomNode;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.ParsedExpression;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.NamedInputs;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.decision.format.FeelParser;
import org.coverwright.internal.technique.decision.format.RequiredResults;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftHeading;
import org.coverwright.internal.technique.decision.format.TableDraft.HeadingRole;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.ExpressionHeading;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.HeadingMeaning;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.InputHeading;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.ResultHeading;
import org.coverwright.internal.util.DisplayText;

/** Binds the names in a DMN file to a method's parameters. Two different names never get the same parameter. */
final class DmnNames implements FeelParser.FeelNames {
    private static final Pattern SIGNS = Pattern.compile("[/'\u2019.`]");

    private final TableDraft draft;
    private final TestMethod method;
    private final NamedInputs inputs;
    private final OutcomeParts outcomes;
    private final ExpressionScope scope;
    private final RequiredResults required;
    private final Map<String, String> nameByParameter = new HashMap<>();
    /** The inputs whose labels may stand in for their names. */
    private final List<DraftHeading> labelled;

    DmnNames(TableDraft draft, TestMethod method, NamedInputs inputs, OutcomeParts outcomes) {
        this(
                draft,
                method,
                inputs,
                outcomes,
                draft.headings().stream()
                        .filter(heading -> heading.role() == HeadingRole.INPUT)
                        .toList());
    }

    private DmnNames(
            TableDraft draft,
            TestMethod method,
            NamedInputs inputs,
            OutcomeParts outcomes,
            List<DraftHeading> labelled) {
        this.labelled = labelled;
        this.outcomes = outcomes;
        this.draft = draft;
        this.method = method;
        this.inputs = inputs;
        this.scope = new ExpressionScope(inputs.candidates());
        this.required = new RequiredResults(draft.required(), this);
    }

    List<ParsedExpression> conflictsInRequiredTables() {
        return required.conflicts();
    }

    HeadingMeaning meaningOf(DraftHeading heading) {
        if (heading.role() == HeadingRole.OUTPUT) {
            return new ResultHeading(outcomeOf(heading));
        }
        // A name may hold signs that would be operators, so the whole text is tried as a name first.
        ExpressionNode subject = find(heading.text(), heading.place())
                .orElseGet(() -> FeelParser.value(new DraftCell(heading.text(), heading.place()), this)
                        .node());
        return subject instanceof AtomNode && !ExpressionBuilder.isLiteral(subject)
                ? new InputHeading(slotAt(scope.require(subject.text(), heading.place())))
                : new ExpressionHeading(heading.text(), subject);
    }

    private ValueSlot slotAt(int index) {
        return inputs.slotOf(scope.parameters().get(index));
    }

    @Override
    public Optional<ExpressionNode> find(String name, ModelLocation place) {
        return parameter(name, name, place)
                .or(() -> labelled.stream()
                        .filter(heading -> heading.text().equals(name))
                        .flatMap(heading -> heading.names().stream())
                        .filter(label -> !isCalculatedFrom(name, label, place))
                        .flatMap(label -> parameter(label, name, place).stream())
                        .findFirst())
                .or(() -> required.find(name, place))
                .or(() -> name.matches("[\\p{L}\\p{N}_ .]+")
                        ? parameter(name.substring(name.lastIndexOf('.') + 1), name, place)
                        : Optional.empty());
    }

    /** Whether the name is a required decision that reads the label's parameter, which therefore cannot be its result. */
    private boolean isCalculatedFrom(String name, String label, ModelLocation place) {
        var trial = new DmnNames(draft, method, inputs, outcomes, List.of());
        try {
            return scope.find(label, place)
                    .filter(index -> trial.required.find(name, place).isPresent()
                            && trial.nameByParameter.containsKey(
                                    scope.parameters().get(index).name()))
                    .isPresent();
        } catch (ModelException cannotBeFollowed) {
            return false;
        }
    }

    private Optional<ExpressionNode> parameter(String spelling, String name, ModelLocation place) {
        method.signature().find(spelling, place); // Refuses a class file that keeps no names.
        return scope.find(spelling, place)
                .or(() -> scope.find(SIGNS.matcher(spelling).replaceAll(""), place))
                .map(index -> scope.parameters().get(index).name())
                .filter(parameter -> !isDifference(spelling, parameter, place))
                .map(parameter -> {
                    String other = nameByParameter.putIfAbsent(parameter, name);
                    if (other != null && !NameMatcher.fold(other).equals(NameMatcher.fold(name))) {
                        throw place.error(
                                DisplayText.quote(other) + " and " + DisplayText.quote(name)
                                        + " are two inputs, and both would be the parameter '" + parameter + "'",
                                "Give each a parameter that is named after its whole expression, such as buyerAge for buyer.age.");
                    }
                    return new AtomNode(parameter, false);
                });
    }

    /** Whether a text that matches a parameter loosely, as {@code a - b} matches {@code ab}, calculates with two others. */
    private boolean isDifference(String spelling, String parameter, ModelLocation place) {
        String[] parts = spelling.split("[-/]", -1);
        return parts.length > 1
                && !spelling.equals(parameter)
                && Stream.of(parts)
                        .map(String::strip)
                        .allMatch(part -> part.isEmpty()
                                || NumberTypes.isNumber(part)
                                || scope.find(part, place).isPresent());
    }

    @Override
    public Class<?> typeOf(String parameter) {
        return slotAt(scope.require(parameter, draft.place())).type();
    }

    @Override
    public ModelParameter parameterOf(String name) {
        return scope.parameters().get(scope.require(name, draft.place()));
    }

    private ValueSlot outcomeOf(DraftHeading heading) {
        return namedOutcome(heading)
                .or(() -> leftOver(heading))
                .orElseThrow(() -> heading.place()
                        .error(
                                "there is no @Expected parameter named " + DisplayText.quote(heading.text()),
                                "Add one."));
    }

    private Optional<ValueSlot> namedOutcome(DraftHeading heading) {

        return heading.names().stream()
                .flatMap(name -> Stream.of(name, SIGNS.matcher(name).replaceAll(""), "expected " + name))
                .flatMap(name -> outcomes.find(name, heading.place()).stream())
                .findFirst();
    }

    /** An output whose name an input has taken, or whose rules are only counted, means the outcome that no other names. */
    private Optional<ValueSlot> leftOver(DraftHeading heading) {
        var left = new ArrayList<>(method.signature().outcomes());
        if (draft.policy() != HitPolicy.COLLECT_COUNT) {
            draft.headings().stream()
                    .filter(other -> other.role() == HeadingRole.OUTPUT)
                    .forEach(other -> namedOutcome(other).ifPresent(left::remove));
        }
        boolean nameless = draft.policy() == HitPolicy.COLLECT_COUNT
                || scope.find(heading.text(), heading.place()).isPresent();
        return nameless && left.size() == 1 ? Optional.of(left.get(0)) : Optional.empty();
    }
}
