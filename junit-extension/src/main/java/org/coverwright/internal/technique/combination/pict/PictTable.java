package org.coverwright.internal.technique.combination.pict;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.solver.SearchAllowance;
import org.coverwright.internal.technique.combination.ArrayRequest;
import org.coverwright.internal.technique.combination.CombinationDesigner;
import org.coverwright.internal.technique.combination.ResultParameters;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;
import org.coverwright.internal.util.TupleKinds;

/**
 * The cases of a PICT model that no test method takes, as PICT prints them.
 *
 * @param rows each value as the file spells it, with the prefix before a negative one, and {@code ?} for an open result
 * @param combinations the number of feasible tuples that the rows cover
 */
public record PictTable(List<String> headings, List<List<String>> rows, long combinations, List<String> warnings) {

    /** Designs as {@code @Pairwise(file = ...)} does. */
    public static PictTable of(
            ModelSource source, Optional<ModelSource> seeds, PictDialect dialect, int strength, DesignOptions options) {
        var pict = new PictModel(source, dialect, strength, (name, place) -> Optional.empty());
        ArrayRequest request = pict.request(new InputModel(source.place(), pict.parameters(), List.of(), List.of()))
                .with(List.of(), seeds.map(pict::seedRows).orElse(List.of()));
        Design designed = SearchAllowance.sharedWithin(() -> CombinationDesigner.design(request, options));
        options.requireCasesWithinLimit(
                BigInteger.valueOf(designed.cases().size()),
                source.place(),
                "that is what was derived",
                "Split the model");
        Design design = pict.withAliasesAndSeeds(designed, request);
        List<List<String>> rows =
                design.cases().stream().map(each -> cellsOf(each, dialect)).toList();
        for (ResultParameters.OpenResult open :
                pict.openResults(designed, request).toList()) {
            rows.get(open.caseIndex()).set(open.parameter(), "?");
        }
        return new PictTable(
                pict.parameters().stream().map(ModelParameter::name).toList(),
                rows.stream().map(List::copyOf).distinct().toList(),
                combinationsOf(designed),
                ListEdits.joined(design.warnings(), omissionsOf(designed)));
    }

    private static List<String> cellsOf(Case row, PictDialect dialect) {
        return row.values().stream()
                .map(value -> (value.valid() ? "" : dialect.negativePrefix()) + value.sample())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Single values count only where nothing is combined. */
    private static long combinationsOf(Design design) {
        List<Criterion> tuples = design.criteria();
        return tuples.stream()
                .filter(each -> tuples.size() == 1 || !each.kind().equals(TupleKinds.VALUES))
                .mapToLong(each -> each.size() - each.undecided())
                .sum();
    }

    /** What a test's report would show as infeasible values and undecided items. */
    private static List<String> omissionsOf(Design design) {
        var omissions = new ArrayList<String>();
        for (Criterion criterion : design.criteria()) {
            if (criterion.kind().equals(TupleKinds.VALUES)
                    && !criterion.infeasible().isEmpty()) {
                omissions.add("The constraints rule out these values: "
                        + DisplayText.list(criterion.infeasible().stream()
                                .map(InfeasibleItem::item)
                                .toList()) + ".");
            }
            if (criterion.undecided() > 0) {
                omissions.add(DisplayText.count(criterion.undecided()) + " " + criterion.kind()
                        + " are in no case, and are not proved impossible.");
            }
        }
        return omissions;
    }
}
