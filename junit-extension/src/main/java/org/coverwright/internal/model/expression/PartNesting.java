package org.coverwright.internal.model.expression;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PartPresence;

/**
 * Which of a model's parameters are parts of others, and so exist in some cases only.
 *
 * <p>A technique chooses a value for every parameter, as if all existed. To try a part's value it must also meet that part's
 * {@link #presence}. {@link InputModel#caseOf} then {@linkplain #masked masks} the parts that the case does not have, so that
 * no criterion counts them. A holder always comes before its parts.
 */
public final class PartNesting {
    /** The holder of a parameter that every case has. */
    public static final int NONE = -1;

    private final int[] holders;
    private final Term[] conditions;

    public PartNesting(List<ModelParameter> parameters) {
        this.holders = new int[parameters.size()];
        this.conditions = new Term[parameters.size()];
        var byPath = new HashMap<String, Integer>();
        for (int i = 0; i < holders.length; i++) {
            PartPresence presence = parameters.get(i).presence();
            holders[i] = presence == null ? NONE : byPath.getOrDefault(presence.holder(), NONE);
            conditions[i] = Term.Constant.TRUE;
            if (presence != null && holders[i] != NONE) {
                var holder =
                        new Term.Variable(holders[i], parameters.get(holders[i]).type());
                conditions[i] = new Term.In(presence.bySize() ? new Term.LengthOf(holder) : holder, presence.where());
            }
            byPath.put(parameters.get(i).path(), i);
        }
    }

    /** Whether every case has every parameter. */
    public boolean isFlat() {
        return IntStream.of(holders).allMatch(holder -> holder == NONE);
    }

    /** The index of the parameter whose value has this one as a part, or {@link #NONE}. */
    public int holderOf(int parameter) {
        return holders[parameter];
    }

    /** The condition on its own holder under which a parameter exists, given that the holder does. */
    public Term conditionOf(int parameter) {
        return conditions[parameter];
    }

    /** The conditions on all its holders under which a parameter exists, outermost first. */
    public List<Term> presence(int parameter) {
        var chain = new ArrayList<Term>();
        for (int part = parameter; holders[part] != NONE; part = holders[part]) {
            chain.add(0, conditions[part]);
        }
        return chain;
    }

    /** The index after the last of a parameter's parts, at any depth. They follow it directly. */
    public int endOfParts(int parameter) {
        int end = parameter + 1;
        while (end < holders.length && holders[end] >= parameter) {
            end++;
        }
        return end;
    }

    /** Whether a parameter exists among these values, in which its holder has been masked already. */
    public boolean exists(int parameter, List<Value> values) {
        int holder = holders[parameter];
        return holder == NONE
                || (!values.get(holder).isAbsent() && conditions[parameter].holds(ParameterValuation.of(values)));
    }

    /** The condition, and that each of these parameters exists. */
    public Term withPresent(Collection<Integer> parameters, Term condition) {
        var conditions = new ArrayList<Term>();
        parameters.forEach(parameter -> conditions.addAll(presence(parameter)));
        conditions.add(condition);
        return conditions.size() == 1 ? condition : new Term.And(conditions);
    }

    /** The values, with {@link Value#ABSENT} for each part that they do not have. */
    public List<Value> masked(List<Value> values) {
        var masked = new ArrayList<>(values);
        for (int i = 0; i < holders.length; i++) {
            if (!exists(i, masked)) {
                masked.set(i, Value.ABSENT);
            }
        }
        return masked;
    }
}
