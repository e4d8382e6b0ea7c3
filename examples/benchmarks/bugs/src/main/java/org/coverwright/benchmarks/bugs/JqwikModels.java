package org.coverwright.benchmarks.bugs;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.apache.commons.csv.QuoteMode;

/** The same models for jqwik, with its default generators, edge cases and 1,000 tries. */
@AddLifecycleHook(value = JqwikModels.Seeding.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
final class JqwikModels {

    static long seed;

    /** Gives each property the benchmark's seed. */
    static final class Seeding implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property)
                throws Throwable {
            context.attributes().setSeed(Long.toString(seed + 1));
            return property.execute();
        }
    }

    @Provide
    Arbitrary<String> delimiters() {
        return Arbitraries.of(",", "||");
    }

    /** jqwik draws from no regular expression, so this spells out {@link LibraryChecks#TAG}. */
    @Provide
    Arbitrary<String> tags() {
        Arbitrary<String> digits = Arbitraries.strings().numeric();
        Arbitrary<String> number =
                Combinators.combine(Arbitraries.chars().range('1', '9'), digits).as((first, rest) -> first + rest);
        Arbitrary<String> word = Combinators.combine(
                        digits,
                        Arbitraries.chars().alpha().with('-'),
                        Arbitraries.strings().alpha().numeric().withChars('-'))
                .as((before, letter, after) -> before + letter + after);
        return Arbitraries.oneOf(Arbitraries.just("0"), number, word)
                .list()
                .ofMinSize(1)
                .ofMaxSize(5)
                .map(parts -> String.join(".", parts));
    }

    @Property
    void fractions(@ForAll int a, @ForAll int b, @ForAll int c, @ForAll int d) {
        LibraryChecks.fractions(a, b, c, d);
    }

    @Property
    void unescapes(@ForAll @StringLength(max = 20) String text) {
        LibraryChecks.unescapes(text);
    }

    @Property
    void distances(
            @ForAll @StringLength(max = 12) String left,
            @ForAll @StringLength(max = 12) String right,
            @ForAll @IntRange(min = 0) int limit) {
        LibraryChecks.distances(left, right, limit);
    }

    @Property
    void wraps(@ForAll @StringLength(max = 12) String text, @ForAll @IntRange(min = 0) int width) {
        LibraryChecks.wraps(text, width);
    }

    @Property
    void subsequences(@ForAll @StringLength(max = 12) String left, @ForAll @StringLength(max = 12) String right) {
        LibraryChecks.subsequences(left, right);
    }

    @Property
    void quotesPrintably(@ForAll @Size(max = 100) byte[] bytes) {
        LibraryChecks.quotesPrintably(bytes);
    }

    @Property
    void ordersVersions(@ForAll @From("tags") String left, @ForAll @From("tags") String right) {
        LibraryChecks.ordersVersions(left, right);
    }

    @Property
    void roundTrips(
            @ForAll QuoteMode mode,
            @ForAll boolean escape,
            @ForAll boolean comments,
            @ForAll boolean trailing,
            @ForAll @From("delimiters") String delimiter,
            @ForAll @StringLength(max = 20) String first,
            @ForAll @StringLength(max = 20) String second) {
        LibraryChecks.roundTrips(mode, escape || mode == QuoteMode.NONE, comments, trailing, delimiter, first, second);
    }
}
