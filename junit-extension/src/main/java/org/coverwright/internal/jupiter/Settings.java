package org.coverwright.internal.jupiter;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.coverage.Minimum;
import org.coverwright.internal.coverage.Shard;
import org.coverwright.internal.design.Limits;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.jupiter.structure.Measurement;
import org.coverwright.internal.jupiter.structure.Reruns;
import org.coverwright.internal.jupiter.structure.StructureSettings;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * The {@code coverwright.*} configuration parameters. Each is checked when it is first needed, so that a bad one fails
 * the methods that use a technique and no others.
 */
public record Settings(Function<String, Optional<String>> parameters) {
    static final String CASE = "coverwright.case";
    private static final String STRENGTH = "coverwright.strength";
    private static final String EFFORT = "coverwright.effort";
    private static final String SEED = "coverwright.seed";
    private static final String MAX_CASES = "coverwright.maxCases";
    private static final String DIAGNOSE = "coverwright.diagnose";
    private static final String SHARD = "coverwright.shard";
    private static final String MINIMUM = "coverwright.minimumCoverage";
    private static final String REPORT_DIR = "coverwright.report.dir";

    static final List<String> KEYS = List.of(
            CASE,
            STRENGTH,
            EFFORT,
            SEED,
            SHARD,
            MAX_CASES,
            MINIMUM,
            DIAGNOSE,
            REPORT_DIR,
            Measurement.PACKAGES,
            StructureSettings.SOURCES,
            StructureSettings.ENCODING,
            StructureSettings.CACHE);

    public static Settings of(ExtensionContext context) {
        var settings = new Settings(context::getConfigurationParameter);
        return context.getUniqueId().contains(TestPlaces.INVOCATION)
                ? Session.of(context).classRuns().settingsAt(context.getUniqueId(), settings)
                : settings;
    }

    /** Stripped, and absent if blank. */
    public Optional<String> get(String key) {
        return parameters.apply(key).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** The ids of the cases to run, or none to run all. */
    Set<String> caseIds() {
        return get(CASE).stream()
                .flatMap(ids -> Pattern.compile("[,\\s]+").splitAsStream(ids.toLowerCase(Locale.ROOT)))
                .filter(id -> !id.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    Shard shard() {
        return get(SHARD).map(text -> Shard.parse(text, new Place(SHARD))).orElse(Shard.WHOLE);
    }

    /** The same settings with no shard, and with these ids for {@code coverwright.case}. */
    Settings unshardedWithCases(Set<String> ids) {
        return new Settings(key -> switch (key) {
            case SHARD -> Optional.empty();
            case CASE -> Optional.of(String.join(",", ids));
            default -> parameters.apply(key);
        });
    }

    boolean hasMinimum() {
        return get(MINIMUM).isPresent();
    }

    Minimum minimum() {
        return get(MINIMUM).map(text -> Minimum.parse(text, new Place(MINIMUM))).orElse(Minimum.NONE);
    }

    /** Whether extra runs are to confirm the causes of failures. */
    boolean diagnoses() {
        String text = get(DIAGNOSE).orElse("false");
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new Place(DIAGNOSE).error(Text.quote(text) + " is not allowed", "Write true or false.");
        }
        return Boolean.parseBoolean(text);
    }

    /** Whether some cases may be left out. */
    boolean narrows() {
        return get(CASE).isPresent() || get(SHARD).isPresent();
    }

    Options options(Consumer<String> progress) {
        String effort = get(EFFORT).orElse("default").toLowerCase(Locale.ROOT);
        if (!effort.equals("default") && !effort.equals("thorough")) {
            throw new Place(EFFORT).error(Text.quote(effort) + " is no effort", "Write default or thorough.");
        }
        return new Options(
                seed(),
                (int) number(STRENGTH, 1, Limits.STRENGTH).orElse(1),
                effort.equals("thorough"),
                (int) number(MAX_CASES, 1, Integer.MAX_VALUE).orElse(Limits.CASES),
                progress);
    }

    boolean hasRandomSeed() {
        return get(SEED).filter("random"::equalsIgnoreCase).isPresent();
    }

    long seed() {
        if (hasRandomSeed() && get(SHARD).isPresent()) {
            throw new Place(SEED)
                    .error(
                            "each shard would choose another random seed, and so split other cases",
                            "Give all shards one number, such as the build's.");
        }
        return hasRandomSeed()
                ? Build.randomSeed()
                : number(SEED, Long.MIN_VALUE, Long.MAX_VALUE).orElse(0);
    }

    private OptionalLong number(String key, long least, long most) {
        Optional<String> text = get(key);
        if (text.isEmpty()) {
            return OptionalLong.empty();
        }
        if (text.get().matches("[+-]?\\d{1,19}")) {
            var value = new BigInteger(text.get());
            if (value.bitLength() < Long.SIZE && value.longValue() >= least && value.longValue() <= most) {
                return OptionalLong.of(value.longValue());
            }
        }
        throw new Place(key)
                .error(
                        Text.quote(text.get()) + " is not allowed",
                        key.equals(SEED)
                                ? "Write a whole number, or random."
                                : "Write a whole number from " + least + " to " + most + ".");
    }

    /** The settings in force that the cases depend on, as {@code key=value}, with a random seed as its number. */
    List<String> shapingDesigns() {
        return Stream.of(SEED, STRENGTH, EFFORT, MAX_CASES)
                .flatMap(key -> get(key).stream().map(value -> key + "=" + (key.equals(SEED) ? seed() : value)))
                .toList();
    }

    String reportDir() {
        return get(REPORT_DIR).orElseGet(Build::reportDir);
    }

    Measurement newMeasurement() {
        var reruns =
                new Reruns(method -> RerunCommand.ofMethod(method, this), method -> RerunCommand.of(method, "", this));
        return new Measurement(parameters(), reportDir(), reruns);
    }
}
