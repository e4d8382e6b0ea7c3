package org.coverwright.benchmarks;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A library's method to cover, with the source of a class that searches it, fuzzes it, and replays what the fuzzer tried.
 *
 * @param method what is measured, as {@code @StructuralCases} names it
 * @param call an expression over the inputs {@code a}, {@code b} and so on, in which {@code $} stands for the class
 */
record SearchedMethod(String type, String method, String call, List<DrivenInput> inputs) {
    private static final String LANG = "org.apache.commons.lang3.";
    private static final DrivenInput INT = new DrivenInput("", "int", "consumeInt()");
    private static final DrivenInput LONG = new DrivenInput("", "long", "consumeLong()");
    private static final DrivenInput DOUBLE = new DrivenInput("", "double", "consumeDouble()");
    private static final DrivenInput BYTES = new DrivenInput("@Length(\"0..20\")", "byte[]", "consumeBytes(20)");

    /** The methods on which the search was developed. */
    static final List<SearchedMethod> FIRST = List.of(
            of(LANG + "math.NumberUtils", "isCreatable", "$.isCreatable(a)", text(20)),
            of(LANG + "BooleanUtils", "toBooleanObject(String)", "$.toBooleanObject(a)", text(20)),
            of(
                    LANG + "StringUtils",
                    "abbreviate(String, String, int, int)",
                    "$.abbreviate(a, b, c, d)",
                    text(20),
                    text(20),
                    INT,
                    INT),
            of(LANG + "math.Fraction", "getReducedFraction", "$.getReducedFraction(a, b)", INT, INT));

    /** Methods that were chosen afterwards, for their variety and before the search had run on them. */
    static final List<SearchedMethod> FURTHER = List.of(
            of(LANG + "math.NumberUtils", "createNumber", "$.createNumber(a)", text(20)),
            of(LANG + "LocaleUtils", "parseLocale", "$.toLocale(a)", text(20)),
            of(
                    "org.apache.commons.validator.routines.InetAddressValidator",
                    "isValidInet6Address",
                    "$.getInstance().isValidInet6Address(a)",
                    text(45)),
            of("org.apache.commons.codec.language.Metaphone", "metaphone", "new $().metaphone(a)", text(20)),
            of("org.apache.commons.io.FilenameUtils", "doNormalize", "$.normalize(a)", text(20)),
            of(
                    "org.apache.commons.io.FilenameUtils",
                    "wildcardMatch(String, String, IOCase)",
                    "$.wildcardMatch(a, b)",
                    text(20),
                    text(20)),
            of("com.google.common.math.LongMath", "saturatedPow", "$.saturatedPow(a, b)", LONG, INT),
            of("com.google.common.base.Utf8", "isWellFormedSlowPath", "$.isWellFormed(a)", BYTES),
            of(
                    "com.google.gson.internal.bind.util.ISO8601Utils",
                    "parse",
                    "$.parse(a, new java.text.ParsePosition(0))",
                    text(30)),
            of("org.apache.commons.math3.util.FastMath", "atan2", "$.atan2(a, b)", DOUBLE, DOUBLE));

    /** @param consumed how Jazzer's {@code FuzzedDataProvider} gives a value of the same domain */
    record DrivenInput(String annotation, String type, String consumed) {}

    private static DrivenInput text(int longest) {
        return new DrivenInput("@Length(\"0.." + longest + "\")", "String", "consumeString(" + longest + ")");
    }

    private static SearchedMethod of(String type, String method, String call, DrivenInput... inputs) {
        return new SearchedMethod(type, method, call, List.of(inputs));
    }

    /** Also the name of the class that drives it. */
    String name() {
        return type.substring(type.lastIndexOf('.') + 1) + "_" + method.replaceFirst("\\(.*", "");
    }

    /** The fuzzer's every input is written down, so that it is credited with all that it ran and not just with its corpus. */
    String source() {
        String measured = "(value = %s.class, methods = \"%s\")".formatted(type, method);
        return """
                import java.io.*;
                import org.coverwright.*;

                public class %s {
                    static ObjectOutputStream log;

                    static void call(%s) {
                        try {
                            %s;
                        } catch (Exception rejected) {
                        }
                    }

                    @StructuralCases%s
                    void search(%2$s) {
                        call(%s);
                    }

                    @org.junit.jupiter.api.Test
                    @StructuralCoverage%4$s
                    void replay() throws Exception {
                        try (var in = new ObjectInputStream(new BufferedInputStream(new FileInputStream(System.getProperty("log"))))) {
                            for (int left = Integer.getInteger("replayed"); left > 0; left--) {
                                call(%s);
                            }
                        }
                    }

                    public static void fuzzerInitialize() throws IOException {
                        log = new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(System.getProperty("log"))));
                    }

                    public static void fuzzerTestOneInput(com.code_intelligence.jazzer.api.FuzzedDataProvider data) throws IOException {
                        %s
                        log.flush();
                        call(%5$s);
                    }
                }
                """.formatted(
                        name(),
                        eachInput("%1$s %2$s %4$s", ", "),
                        call.replace("$", type),
                        measured,
                        eachInput("%4$s", ", "),
                        eachInput("(%2$s) in.readObject()", ", "),
                        eachInput("%2$s %4$s = data.%3$s; log.writeObject(%4$s);", " "));
    }

    /** @param format takes an input's annotation, its type, how it is consumed, and its name */
    private String eachInput(String format, String separator) {
        return IntStream.range(0, inputs.size())
                .mapToObj(i -> format.formatted(
                        inputs.get(i).annotation(),
                        inputs.get(i).type(),
                        inputs.get(i).consumed(),
                        (char) ('a' + i)))
                .collect(Collectors.joining(separator));
    }
}
