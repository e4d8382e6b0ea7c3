package org.coverwright.internal.technique.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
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
    private final Map<List<Object>, DecisionPath> paths = new HashMap<>();
    private final Map<String, Optional<TextFormat>> formats = new HashMap<>();
    private @Nullable SitePoints[] sites = new SitePoints[0];
    private List<ComparisonPoint.PointVisit> visits = new ArrayList<>();
    private int run;

    /** The outcomes so far in the evaluation of one decision. */
    private static final class DecisionPath {
        int run = -1;
        int lastOrder;
        long digest;
    }

    private record SitePoints(boolean inTarget, DecisionPath path, List<PathPoint> points) {}

    /** The point that one sequence of outcomes leads to, with its visit in the run that last came there. */
    private static final class PathPoint {
        final long path;
        final ComparisonPoint point;
        ComparisonPoint.@Nullable PointVisit visit;
        int run;

        PathPoint(long path, ComparisonPoint point) {
            this.path = path;
            this.point = point;
        }
    }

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
        SitePoints known = pointsOf(site);
        DecisionPath path = known.path;
        long before = site.decision() != 0 && path.run == run && path.lastOrder < site.order() ? path.digest : 0;
        path.run = run;
        path.lastOrder = site.order();
        path.digest = SplitMix64.scramble(before + 2L * site.order() + (seen.holds() ? 2 : 1));
        PathPoint reached = pointOf(known, before);
        if (reached.visit != null && reached.run == run) {
            reached.visit.add(seen);
        } else {
            reached.visit = new ComparisonPoint.PointVisit(reached.point, seen);
            reached.run = run;
            visits.add(reached.visit);
        }
    }

    private SitePoints pointsOf(ComparisonSite site) {
        if (site.id() >= sites.length) {
            sites = Arrays.copyOf(sites, 2 * site.id() + 1);
        }
        SitePoints known = sites[site.id()];
        if (known == null) {
            DecisionPath path =
                    paths.computeIfAbsent(List.of(site.member(), site.decision()), unused -> new DecisionPath());
            known = new SitePoints(subject.isTarget(site.member()), path, new ArrayList<>());
            sites[site.id()] = known;
        }
        return known;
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

    /** Past the most points for a site, all further paths share the point of the empty one. */
    private static PathPoint pointOf(SitePoints site, long path) {
        for (int i = 0; i < site.points.size(); i++) {
            if (site.points.get(i).path == path) {
                return site.points.get(i);
            }
        }
        if (site.points.size() >= MOST_POINTS_PER_SITE && path != 0) {
            return pointOf(site, 0);
        }
        var added = new PathPoint(path, new ComparisonPoint(site.inTarget));
        site.points.add(added);
        return added;
    }

    /** Ends a run, and gives its visits in the order in which they began. */
    List<ComparisonPoint.PointVisit> takeVisits() {
        List<ComparisonPoint.PointVisit> taken = visits;
        visits = new ArrayList<>();
        run++;
        return taken;
    }
}
