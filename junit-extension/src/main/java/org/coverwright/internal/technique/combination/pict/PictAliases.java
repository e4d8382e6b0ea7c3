package org.coverwright.internal.technique.combination.pict;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.UndecidedItems;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.technique.combination.ArrayRequest;
import org.coverwright.internal.technique.combination.PinnedCase;
import org.coverwright.internal.util.DisplayText;

/**
 * Rotates each value's aliases through the cases, which were designed with the value's first name. An alias is skipped,
 * and keeps its turn, in a case where it would break a constraint or change the verdict of a rule of validity.
 */
final class PictAliases {

    private final List<PictColumn> columns;
    private final List<ModelCondition> rules;
    private final List<PinnedCase> unmet;

    /** For each value that a case has had, its names, starting with the one that has waited longest. */
    private final Map<String, List<Value>> turns = new HashMap<>();

    /** Every name of each value that a case has had. */
    private final Set<String> offered = new LinkedHashSet<>();

    private final Set<String> used = new HashSet<>();

    PictAliases(List<PictColumn> columns, ArrayRequest request) {
        this.columns = columns.stream().filter(PictColumn::hasAliases).toList();
        this.rules = request.model().rules();
        this.unmet = new ArrayList<>(
                request.pins().stream().filter(PinnedCase::required).toList());
    }

    Case next(Case designed) {
        if (columns.isEmpty()) {
            return designed;
        }
        var inputs = new ArrayList<>(designed.inputs());
        BitSet pinned = pinnedIn(designed);
        List<Boolean> verdicts = verdicts(inputs);
        for (PictColumn column : columns) {
            ParameterValue first = inputs.get(column.index);
            List<Value> names = column.aliasesOf(first.value());
            List<Value> waiting =
                    turns.computeIfAbsent(column.index + ":" + first.value().key(), key -> new ArrayList<>(names));
            names.forEach(name -> offered.add(new ParameterValue(first.parameter(), name).toString()));
            // The loop always finds a name: the first name is among them, and changes no verdict.
            for (Value name : pinned.get(column.index) ? names : List.copyOf(waiting)) {
                var alias = new ParameterValue(first.parameter(), name);
                inputs.set(column.index, alias);
                if (names.size() == 1 || verdicts(inputs).equals(verdicts)) {
                    used.add(alias.toString());
                    waiting.remove(name);
                    waiting.add(name);
                    break;
                }
            }
        }
        return new Case(inputs, designed.valid(), designed.expected(), designed.thrown(), designed.title());
    }

    /** The design with an undecided item for each alias that no case has had: for want of a turn, or because of a rule. */
    Design withUnused(Design design) {
        var unused = new ArrayList<>(offered);
        unused.removeAll(used);
        return unused.isEmpty()
                ? design
                : new UndecidedItems("aliases", unused)
                        .addedTo(design)
                        .withWarnings(List.of("These aliases are in no case: " + DisplayText.list(unused)
                                + ". Make each a value of its own, or remove it."));
    }

    /** The columns that keep their names as written, because this is the first case to have a pinned case's values. */
    private BitSet pinnedIn(Case designed) {
        List<PinnedCase> met = unmet.stream().filter(pin -> pin.isIn(designed)).toList();
        unmet.removeAll(met);
        var pinned = new BitSet();
        met.forEach(pin -> pin.values().keySet().forEach(pinned::set));
        return pinned;
    }

    private List<Boolean> verdicts(List<ParameterValue> inputs) {
        ParameterValuation values = index -> inputs.get(index).value().sample();
        return rules.stream().map(rule -> rule.term().holds(values)).toList();
    }
}
