package org.coverwright.benchmarks.bugs;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.apache.commons.csv.QuoteMode;
import org.coverwright.Boundaries;
import org.coverwright.Combine;
import org.coverwright.Constraint;
import org.coverwright.ErrorGuessing;
import org.coverwright.Length;
import org.coverwright.Matching;
import org.coverwright.Pairwise;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.Values;

/** The models, which say what each method takes and name no failing input. The two classes differ only in the soak. */
final class CoverwrightModels {

    private CoverwrightModels() {}

    @Retention(RetentionPolicy.RUNTIME)
    @Boundaries(invalid = false, combine = Combine.PAIRWISE)
    @ErrorGuessing(invalid = false)
    @interface Stacked {}

    static class Default {
        @Stacked
        @RandomCases
        void fractions(@Range("..") int a, @Range("..") int b, @Range("..") int c, @Range("..") int d) {
            LibraryChecks.fractions(a, b, c, d);
        }

        @Stacked
        @RandomCases
        void unescapes(@Length("0..20") String text) {
            LibraryChecks.unescapes(text);
        }

        @Stacked
        @RandomCases
        void distances(@Length("0..12") String left, @Length("0..12") String right, @Range(">= 0") int limit) {
            LibraryChecks.distances(left, right, limit);
        }

        @Stacked
        @RandomCases
        void wraps(@Length("0..12") String text, @Range(">= 0") int width) {
            LibraryChecks.wraps(text, width);
        }

        @Stacked
        @RandomCases
        void subsequences(@Length("0..12") String left, @Length("0..12") String right) {
            LibraryChecks.subsequences(left, right);
        }

        @Stacked
        @RandomCases
        void quotesPrintably(@Length("0..100") byte[] bytes) {
            LibraryChecks.quotesPrintably(bytes);
        }

        @Pairwise(invalid = false)
        @RandomCases
        void ordersVersions(
                @Matching(regex = LibraryChecks.TAG) String left, @Matching(regex = LibraryChecks.TAG) String right) {
            LibraryChecks.ordersVersions(left, right);
        }

        @Stacked
        @RandomCases
        @Constraint("mode == NONE implies escape")
        void roundTrips(
                QuoteMode mode,
                boolean escape,
                boolean comments,
                boolean trailing,
                @Values({",", "||"}) String delimiter,
                @Length("0..20") String first,
                @Length("0..20") String second) {
            LibraryChecks.roundTrips(mode, escape, comments, trailing, delimiter, first, second);
        }
    }

    static class Soaked {
        @Stacked
        @RandomCases(soak = 900)
        void fractions(@Range("..") int a, @Range("..") int b, @Range("..") int c, @Range("..") int d) {
            LibraryChecks.fractions(a, b, c, d);
        }

        @Stacked
        @RandomCases(soak = 900)
        void unescapes(@Length("0..20") String text) {
            LibraryChecks.unescapes(text);
        }

        @Stacked
        @RandomCases(soak = 900)
        void distances(@Length("0..12") String left, @Length("0..12") String right, @Range(">= 0") int limit) {
            LibraryChecks.distances(left, right, limit);
        }

        @Stacked
        @RandomCases(soak = 900)
        void wraps(@Length("0..12") String text, @Range(">= 0") int width) {
            LibraryChecks.wraps(text, width);
        }

        @Stacked
        @RandomCases(soak = 900)
        void subsequences(@Length("0..12") String left, @Length("0..12") String right) {
            LibraryChecks.subsequences(left, right);
        }

        @Stacked
        @RandomCases(soak = 900)
        void quotesPrintably(@Length("0..100") byte[] bytes) {
            LibraryChecks.quotesPrintably(bytes);
        }

        @Pairwise(invalid = false)
        @RandomCases(soak = 900)
        void ordersVersions(
                @Matching(regex = LibraryChecks.TAG) String left, @Matching(regex = LibraryChecks.TAG) String right) {
            LibraryChecks.ordersVersions(left, right);
        }

        @Stacked
        @RandomCases(soak = 900)
        @Constraint("mode == NONE implies escape")
        void roundTrips(
                QuoteMode mode,
                boolean escape,
                boolean comments,
                boolean trailing,
                @Values({",", "||"}) String delimiter,
                @Length("0..20") String first,
                @Length("0..20") String second) {
            LibraryChecks.roundTrips(mode, escape, comments, trailing, delimiter, first, second);
        }
    }
}
