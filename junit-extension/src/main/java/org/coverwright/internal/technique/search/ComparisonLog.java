package org.coverwright.internal.technique.search;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.design.SearchSubject;
import org.coverwright.internal.structure.model.CodeRelation;
import org.coverwright.internal.structure.model.ComparisonSite;
import org.coverwright.internal.util.SplitMix64;
import org.jspecify.annotations.Nullable;

/** Listens to each run in turn, and sorts what it compares into {@link ComparisonPoint}s. */
final class ComparisonLog implements ComparisonSite.ComparisonListener {
    private static final int MOST_POINTS_PER_SITE = 32;
    private static final int MOST_FORMATS = 100;

    private final SearchSubject subject;
    private final Map<Integer, SitePoints> sites = new HashMap<>();
    private final Map<List<Object>, DecisionPath> paths = new HashMap<>();
    private final Map<String, Optional<TextFormat>> formats = new HashMap<>();
    private Map<ComparisonPoint, ComparisonPoint.PointVisit> visits = new LinkedHashMap<>();
    private int run;

    /** The outcomes so far in the evaluation of one decision. */
    private static final class DecisionPath {
        int run = -1;
        int lastOrder;
        long digest;
    }

    private record SitePoints(boolean inTarget, DecisionPath path, Map<Long, ComparisonPoint> byPath) {}

    ComparisonLog(SearchSubject subject) {
        this.subject = subject;
    }

    @Override
    public void compared(ComparisonSite site, @Nullable Object left, @Nullable Object right) {
        BranchDistance seen = site.relation() == CodeRelation.MATCHES
                ? matched(left, right)
                : BranchDistance.of(site.relation(), left, right);
        if (seen == null) {
            return;
        }
        SitePoints known = sites.get(site.id());
        if (known == null) {
            DecisionPath path =
                    paths.computeIfAbsent(List.of(site.member(), site.decision()), unused -> new DecisionPath());
            known = new SitePoints(subject.isTarget(site.member()), path, new HashMap<>());
            sites.put(site.id(), known);
        }
        DecisionPath path = known.path;
        long before = site.decision() != 0 && path.run == run && path.lastOrder < site.order() ? path.digest : 0;
        path.run = run;
        path.lastOrder = site.order();
        path.digest = SplitMix64.scramble(before + 2L * site.order() + (seen.holds() ? 2 : 1));
        ComparisonPoint point = pointOf(known, before);
        ComparisonPoint.PointVisit visit = visits.get(point);
        if (visit == null) {
            visits.put(point, new ComparisonPoint.PointVisit(point, seen));
        } else {
            visit.add(seen);
        }
    }

    private @Nullable BranchDistance matched(@Nullable Object text, @Nullable Object pattern) {
        String key = String.valueOf(pattern);
        // Code that makes its patterns from its input has new ones without end.
        if (!(BranchDistance.plain(text) instanceof String plain)
                || (formats.size() == MOST_FORMATS && !formats.containsKey(key))) {
            return null;
        }
        return formats.computeIfAbsent(key, unused -> TextFormat.of(pattern))
                .map(format -> new BranchDistance(CodeRelation.MATCHES, plain, format, format.matches(plain), 1))
                .orElse(null);
    }

    private ComparisonPoint pointOf(SitePoints site, long path) {
        ComparisonPoint point = site.byPath.get(path);
        if (point != null) {
            return point;
        }
        return site.byPath.computeIfAbsent(
                site.byPath.size() < MOST_POINTS_PER_SITE ? path : 0, unused -> new ComparisonPoint(site.inTarget));
    }

    /** Ends a run, and gives its visits in the order in which they began. */
    Map<ComparisonPoint, ComparisonPoint.PointVisit> takeVisits() {
        Map<ComparisonPoint, ComparisonPoint.PointVisit> taken = visits;
        visits = new LinkedHashMap<>();
        run++;
        return taken;
    }
}
