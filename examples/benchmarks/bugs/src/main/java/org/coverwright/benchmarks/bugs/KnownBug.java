package org.coverwright.benchmarks.bugs;

/** The bugs that are counted. */
enum KnownBug {
    FRACTION_OF_LEAST_INT("`Fraction`: a division with `Integer.MIN_VALUE` throws, though its result fits"),
    LONE_QUOTE("`unescapeCsv` throws on a lone quote"),
    DETAILED_DISTANCE("`LevenshteinDetailedDistance` gives too much"),
    LIMITED_DISTANCE("The same, with a threshold"),
    WRAP_OVERFLOW("`WordUtils.wrap` throws at a width near `Integer.MAX_VALUE`"),
    HALF_AN_EMOJI("`longestCommonSubsequence` loses half of a surrogate pair"),
    SHORT_BYTES("Strict `QuotedPrintableCodec` gives null for short inputs"),
    LONG_LINE("It writes a line of over 76 characters"),
    VERSION_ORDER("semver4j misorders pre-release tags"),
    LONG_NUMBER("It throws on a long number"),
    UNQUOTED_QUOTE("Commons CSV without quoting: a cell that starts with a quote is misread"),
    UNQUOTED_COMMENT("The same for a first cell that starts with the comment marker"),
    HALF_A_DELIMITER("A cell that ends in half of its delimiter is misread");

    final String description;

    KnownBug(String description) {
        this.description = description;
    }
}
