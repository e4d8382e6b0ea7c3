package org.coverwright.internal.model.expression;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.domain.ModelParameter;

/** The parameters that expressions may name. It reads expression text into terms over their indexes. */
public final class ExpressionScope {
    private final List<ModelParameter> parameters;
    private final NameMatcher<Integer> byName;
    private final NameMatcher<Integer> byPath;
    private final NameMatcher<Integer> byLastName;

    public ExpressionScope(List<ModelParameter> parameters) {
        this.parameters = List.copyOf(parameters);
        List<Integer> indexes = IntStream.range(0, parameters.size()).boxed().toList();
        this.byName = new NameMatcher<>(indexes, index -> parameters.get(index).name());
        this.byPath = new NameMatcher<>(indexes, index -> parameters.get(index).path());
        this.byLastName =
                NameMatcher.byLastName(indexes, index -> parameters.get(index).name());
    }

    public List<ModelParameter> parameters() {
        return parameters;
    }

    /** The index of the parameter that the name means, if any. */
    public Optional<Integer> find(String name, ModelLocation place) {
        return byName.find(name, place).or(() -> byPath.find(name, place)).or(() -> byLastName.find(name, place));
    }

    public int require(String name, ModelLocation place) {
        return find(name, place).orElseGet(() -> byName.require(name, "parameter", place));
    }

    public Term.Variable variable(int index) {
        return new Term.Variable(index, parameters.get(index).type());
    }

    /** Reads an expression that is true or false. */
    public ModelCondition condition(String text, ModelLocation place) {
        return condition(text, place, (part, words) -> {});
    }

    /** @param parts is given each condition within the expression, with its source text */
    public ModelCondition condition(String text, ModelLocation place, BiConsumer<Term, String> parts) {
        Term term = new ExpressionBinder(this, text, place, parts).condition(ExpressionParser.read(text, place));
        return new ModelCondition(text.strip(), place, term);
    }

    /** Reads an expression whose value is to be given to the target, as the right side of an assignment is. */
    public Term valueFor(ModelParameter target, String text, ModelLocation place) {
        return new ExpressionBinder(this, text, place, (part, words) -> {})
                .valueFor(target, ExpressionParser.read(text, place));
    }

    /** Binds a condition that has been parsed already, perhaps from another notation. */
    public Term condition(ParsedExpression parsed) {
        return binder(parsed).condition(parsed.node());
    }

    /** Binds a value that has been parsed already, perhaps from another notation. */
    public Term valueFor(ModelParameter target, ParsedExpression parsed) {
        return binder(parsed).valueFor(target, parsed.node());
    }

    private ExpressionBinder binder(ParsedExpression parsed) {
        return new ExpressionBinder(this, parsed.text(), parsed.place(), (part, words) -> {});
    }

    Set<String> names() {
        return byName.all();
    }
}
