package org.coverwright.internal.command;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.combination.pict.PictDialect;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The arguments of the command {@code cases}. Each option has a long name, and PICT's spelling with / or -. */
final class CasesArguments {
    static final String USAGE = """
            Usage: java -jar coverwright-junit-extension.jar cases MODEL.pict [OPTION...]
            Prints cases that cover every pair of values of a PICT model. The model - is standard input.

              --strength N|max      /o:N|max  how many parameters to combine; 2 by default
              --format FORMAT       /f:FORMAT csv (the default), tsv, json, md, or text for PICT's own output
              --include FILE        /e:FILE   seed rows, which the cases must include
              --seed N|random       /r[:N]    gives other cases; a random seed is printed on standard error
              --separator C         /d:C      between values; , by default; space and tab go by name
              --alias-separator C   /a:C      between aliases; | by default
              --negative-prefix C   /n:C      before a negative value; ~ by default
              --case-sensitive      /c        names and text compare with regard to case
              --statistics          /s        prints counts in place of the cases
              --help                /?        prints this

            PICT's options may start with - and be in upper case: -O:3 is /o:3.
            The exit code is 0, or 2 if an option or a file is at fault.""";

    private static final ModelLocation PLACE = new ModelLocation("cases");
    private static final String SEE_HELP = "Run cases --help for the options.";
    private static final Pattern PICT_OPTION = Pattern.compile("[/-]([a-zA-Z])(?::(.*))?", Pattern.DOTALL);
    private static final Pattern LONG_OPTION = Pattern.compile("--([^=]*+)(?:=(.*))?", Pattern.DOTALL);

    private enum CasesOption {
        STRENGTH("o"),
        FORMAT("f"),
        INCLUDE("e"),
        SEED("r"),
        SEPARATOR("d"),
        ALIAS_SEPARATOR("a"),
        NEGATIVE_PREFIX("n"),
        CASE_SENSITIVE("c"),
        STATISTICS("s");

        private final String letter;

        CasesOption(String letter) {
            this.letter = letter;
        }

        boolean isFlag() {
            return this == CASE_SENSITIVE || this == STATISTICS;
        }

        String longName() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** @param name as it was typed */
    private record GivenOption(String name, String value) {
        ModelException error(String remedy) {
            return new ModelLocation(name).error(DisplayText.quote(value) + " is not a value of this option", remedy);
        }
    }

    private final Map<CasesOption, GivenOption> given = new EnumMap<>(CasesOption.class);
    private final List<String> models = new ArrayList<>();

    CasesArguments(List<String> words) {
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            Matcher pict = PICT_OPTION.matcher(word);
            Matcher named = LONG_OPTION.matcher(word);
            if (pict.matches()) {
                CasesOption option = find(word, each -> each.letter.equalsIgnoreCase(pict.group(1)));
                boolean bareSeed = option == CasesOption.SEED && pict.group(2) == null;
                add(option, word.substring(0, 2), bareSeed ? "random" : pict.group(2));
            } else if (named.matches()) {
                CasesOption option = find(word, each -> each.longName().equals(named.group(1)));
                boolean follows = named.group(2) == null && !option.isFlag() && rest.hasNext();
                add(option, "--" + named.group(1), follows ? rest.next() : named.group(2));
            } else if (word.startsWith("-") && word.length() > 1) {
                throw unknown(word);
            } else {
                models.add(word);
            }
        }
        if (models.size() != 1) {
            throw PLACE.error(
                    models.isEmpty() ? "no model is named" : "several models are named: " + DisplayText.list(models),
                    "Name one file. " + SEE_HELP);
        }
    }

    private static CasesOption find(String word, Predicate<CasesOption> test) {
        return Stream.of(CasesOption.values()).filter(test).findFirst().orElseThrow(() -> unknown(word));
    }

    private static ModelException unknown(String word) {
        return PLACE.error(DisplayText.quote(word) + " is no option", SEE_HELP);
    }

    private void add(CasesOption option, String name, @Nullable String value) {
        if (option.isFlag() ? value != null : value == null || value.isEmpty()) {
            throw new ModelLocation(name)
                    .error(
                            option.isFlag() ? "the option takes no value" : "the option needs a value",
                            option.isFlag()
                                    ? "Remove the value."
                                    : "Write --" + option.longName() + " VALUE or /" + option.letter + ":VALUE.");
        }
        GivenOption earlier = given.put(option, new GivenOption(name, value == null ? "" : value));
        if (earlier != null) {
            throw new ModelLocation(name).error("the option is already given as " + earlier.name(), "Keep one.");
        }
    }

    private Optional<GivenOption> get(CasesOption option) {
        return Optional.ofNullable(given.get(option));
    }

    String model() {
        return models.get(0);
    }

    Optional<String> seedFile() {
        return get(CasesOption.INCLUDE).map(GivenOption::value);
    }

    boolean wantsStatistics() {
        return given.containsKey(CasesOption.STATISTICS);
    }

    /** A strength above the number of parameters counts as that number. */
    int strength() {
        GivenOption option = given.get(CasesOption.STRENGTH);
        if (option == null) {
            return 2;
        } else if (option.value().equalsIgnoreCase("max")) {
            return Integer.MAX_VALUE;
        } else if (!option.value().matches("0*+[1-9]\\d{0,8}")) {
            throw option.error("Write a whole number from 1, or max.");
        }
        return Integer.parseInt(option.value());
    }

    /** The seed as the setting {@code coverwright.seed} takes it. */
    Optional<String> seed() {
        return get(CasesOption.SEED).map(option -> {
            if (!option.value().matches("(?i)random|-?\\d{1,19}")) {
                throw option.error("Write a whole number, or random.");
            }
            return option.value();
        });
    }

    TableFormat format() {
        GivenOption option = given.get(CasesOption.FORMAT);
        return switch (option == null ? "csv" : option.value().toLowerCase(Locale.ROOT)) {
            case "csv" -> TableFormat.CSV;
            case "tsv" -> TableFormat.TSV;
            case "text" -> TableFormat.PICT_TEXT;
            case "md", "markdown" -> TableFormat.MARKDOWN;
            case "json" -> requireNonNull(option).name().startsWith("--") ? TableFormat.JSON : TableFormat.PICT_JSON;
            default -> throw requireNonNull(option).error("Write csv, tsv, json, md or text.");
        };
    }

    PictDialect dialect() {
        PictDialect usual = PictDialect.DEFAULT;
        return new PictDialect(
                character(CasesOption.SEPARATOR).orElse(usual.valueSeparator()),
                character(CasesOption.ALIAS_SEPARATOR).orElse(usual.aliasSeparator()),
                character(CasesOption.NEGATIVE_PREFIX).orElse(usual.negativePrefix()),
                given.containsKey(CasesOption.CASE_SENSITIVE));
    }

    private Optional<String> character(CasesOption which) {
        return get(which).map(option -> {
            String value = switch (option.value()) {
                case "space" -> " ";
                case "tab" -> "\t";
                default -> option.value();
            };
            if (value.codePointCount(0, value.length()) != 1
                    || (which == CasesOption.NEGATIVE_PREFIX && value.isBlank())) {
                throw option.error(
                        "Write one character" + (which == CasesOption.NEGATIVE_PREFIX ? "." : ", space or tab."));
            }
            return value;
        });
    }
}
