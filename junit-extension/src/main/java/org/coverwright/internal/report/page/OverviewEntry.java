package org.coverwright.internal.report.page;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.ResultStatus;

/**
 * One method's or class's line in the page's overview, which needs no script, and the data for its detailed view.
 *
 * @param status the group of the overview that the line belongs to
 * @param key the unique name by which the page's address refers to the entry
 * @param cases the number of a method's cases, for the overview's total
 * @param failures how many of them failed
 * @param gaps the first few things that failed or are missing
 */
public record OverviewEntry(
        String status,
        String view,
        String key,
        String className,
        String name,
        String about,
        String headline,
        int cases,
        long failures,
        List<BarSegment> shares,
        List<String> gaps,
        JsonFields data) {
    static final int GAPS = 3;

    /** One segment of the entry's coverage bar. */
    public record BarSegment(String status, long count) {
        static <T> BarSegment of(String status, List<T> figures, ToIntFunction<T> count) {
            return new BarSegment(
                    status, figures.stream().mapToLong(count::applyAsInt).sum());
        }
    }

    public OverviewEntry {
        shares = shares.stream().filter(share -> share.count() > 0).toList();
    }

    public static OverviewEntry of(MethodResult result, String headline) {
        var insight = new InsightData(result.insight());
        var failures = new FailureData(result);
        List<CriterionResult> coverage =
                result.coverage().stream().filter(CriterionResult::required).toList();
        MethodId id = result.id();
        List<String> story = failures.overviewLines();
        // What a failure kept from running would only distract from that failure. A skipped method has no gaps.
        Stream<String> missing = coverage.stream()
                .filter(each -> story.isEmpty() && result.wasMeantToRun())
                .flatMap(each -> each.notRunItems().stream())
                .map(item -> "not run: " + item);
        Stream<String> warnings = result.warnings().stream().map(each -> "warning: " + each);
        return new OverviewEntry(
                statusOf(result),
                "method",
                id.fullName(),
                id.className(),
                id.shortName(),
                result.techniques().isEmpty() ? "no figures" : String.join(" ", result.techniques()),
                headline,
                result.cases().size(),
                result.count(ResultStatus.FAILED),
                List.of(
                        BarSegment.of("passed", coverage, CriterionResult::passedCount),
                        BarSegment.of(
                                MethodData.failedStatusOf(result),
                                coverage,
                                each -> each.failed().cardinality()),
                        BarSegment.of("known", coverage, CriterionResult::knownCount),
                        BarSegment.of("notRun", coverage, CriterionResult::notRunCount)),
                Stream.of(
                                result.classFailures().stream().limit(GAPS).map("class failed: "::concat),
                                result.methodFailures().stream()
                                        .flatMap(String::lines)
                                        .map(String::strip)
                                        .limit(GAPS),
                                story.stream(),
                                result.knownFailures().stream().limit(GAPS).map("known failure: "::concat),
                                insight.overviewLines().limit(GAPS),
                                missing.limit(GAPS),
                                warnings.limit(GAPS))
                        .flatMap(each -> each)
                        .toList(),
                MethodData.of(result, failures, insight));
    }

    private static String statusOf(MethodResult result) {
        if (result.hasFailed()) {
            return result.isFlaky() ? "flaky" : "failed";
        }
        if (!result.wasMeantToRun() && !result.isComplete()) {
            return "skipped";
        }
        if (result.knownCount() > 0 && !result.hasGaps()) {
            return "known";
        }
        return result.isComplete() ? "passed" : "notRun";
    }

    /** The values for {@code entry.mustache}, by the names that the template uses. */
    public Map<String, Object> fields() {
        long total = shares.stream().mapToLong(BarSegment::count).sum();
        long passed = shares.stream()
                .filter(share -> share.status().equals("passed"))
                .mapToLong(BarSegment::count)
                .sum();
        return Map.ofEntries(
                Map.entry("status", status),
                Map.entry("view", view),
                Map.entry("key", key),
                Map.entry("link", URLEncoder.encode(key, StandardCharsets.UTF_8)),
                Map.entry("name", name),
                Map.entry("about", about),
                Map.entry("headline", headline),
                Map.entry("package", className.substring(0, Math.max(0, className.lastIndexOf('.')))),
                Map.entry("cases", cases),
                Map.entry("failures", failures),
                Map.entry("passed", passed),
                Map.entry("total", total),
                // Rounded down, so that only all is 100%.
                Map.entry("percent", total == 0 ? "" : 100 * passed / total + "%"),
                Map.entry(
                        "shares",
                        shares.stream()
                                .map(share -> Map.of("status", share.status(), "count", share.count()))
                                .toList()),
                Map.entry("hasGaps", !gaps.isEmpty()),
                Map.entry("gaps", gaps),
                Map.entry("data", escaped(data.toString())));
    }

    /** Escapes only what could begin markup, since quotes are a large part of the data. */
    private static String escaped(String json) {
        return json.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
