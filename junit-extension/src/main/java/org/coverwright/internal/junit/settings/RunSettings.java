package org.coverwright.internal.junit.settings;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.junit.build.BuildTool;
import org.coverwright.internal.result.CaseShard;
import org.coverwright.internal.result.CoverageMinimum;
import org.coverwright.internal.util.DisplayText;
import org.junit.platform.engine.ConfigurationParameters;

/**
 * The {@code coverwright.*} configuration parameters. Each is checked when it is first needed, so that a bad one fails
 * the methods that use a technique and no others.
 */
public record RunSettings(Function<String, Optional<String>> parameters) {
    public static final String CASE = "coverwright.case";
    public static final String UPDATE = "coverwright.update";
    private static final String STRENGTH = "coverwright.strength";
    private static final String EFFORT = "coverwright.effort";
    private static final String SEED = "coverwright.seed";
    private static final String MAX_CASES = "coverwright.maxCases";
    private static final String DIAGNOSE = "coverwright.diagnose";
    private static final String SHARD = "coverwright.shard";
    private static final String MINIMUM = "coverwright.minimumCoverage";
    private static final String REPORT_DIR = "coverwright.report.dir";

    public static final List<String> KEYS = List.of(
            CASE,
            STRENGTH,
            EFFORT,
            SEED,
            SHARD,
            MAX_CASES,
            MINIMUM,
            DIAGNOSE,
            UPDATE,
            REPORT_DIR,
            StructureSettings.PACKAGES,
            StructureSettings.SOURCES,
            StructureSettings.CLASS_PATH,
            StructureSettings.ENCODING,
            StructureSettings.CACHE);

    public static RunSettings of(ConfigurationParameters parameters) {
        return new RunSettings(parameters::get);
    }

    /** A parameter's value without surrounding blanks. Empty if it is missing or blank. */
    Optional<String> get(String key) {
        return parameters.apply(key).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** The ids of the cases to run. If empty, all cases run. */
    public Set<String> caseIds() {
        if (!hasCaseIds()) {
            return Set.of();
        }
        var ids = new LinkedHashSet<>(
                List.of(get(CASE).orElseThrow().toLowerCase(Locale.ROOT).split("[,\\s]+")));
        ids.remove("");
        return ids;
    }

    public CaseShard shard() {
        return get(SHARD)
                .map(text -> CaseShard.parse(text, new ModelLocation(SHARD)))
                .orElse(CaseShard.WHOLE);
    }

    /** The same settings with no shard, and with these ids for {@code coverwright.case}. */
    public RunSettings unshardedWithCases(Set<String> ids) {
        return new RunSettings(key -> switch (key) {
            case SHARD -> Optional.empty();
            case CASE -> Optional.of(String.join(",", ids));
            default -> parameters.apply(key);
        });
    }

    public boolean hasMinimum() {
        return get(MINIMUM).isPresent();
    }

    public CoverageMinimum minimum() {
        return get(MINIMUM)
                .map(text -> CoverageMinimum.parse(text, new ModelLocation(MINIMUM)))
                .orElse(CoverageMinimum.NONE);
    }

    /** Whether extra runs are to confirm the causes of failures. */
    public boolean confirmsCauses() {
        return flag(DIAGNOSE);
    }

    /** Whether a lock that is stale or missing is to be written. */
    public boolean updatesLocks() {
        return flag(UPDATE);
    }

    private boolean flag(String key) {
        String text = get(key).orElse("false");
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new ModelLocation(key).error(DisplayText.quote(text) + " is not allowed", "Write true or false.");
        }
        return Boolean.parseBoolean(text);
    }

    public boolean hasCaseIds() {
        return get(CASE).isPresent();
    }

    public boolean hasShard() {
        return get(SHARD).isPresent();
    }

    public boolean measuresPackages() {
        return get(StructureSettings.PACKAGES).isPresent();
    }

    /** Whether {@code coverwright.case} or a shard may leave some cases out. */
    public boolean mayExcludeCases() {
        return hasCaseIds() || hasShard();
    }

    public DesignOptions options(Consumer<String> progress) {
        String effort = get(EFFORT).orElse("default").toLowerCase(Locale.ROOT);
        if (!effort.equals("default") && !effort.equals("thorough")) {
            throw new ModelLocation(EFFORT)
                    .error(DisplayText.quote(effort) + " is no effort", "Write default or thorough.");
        }
        return new DesignOptions(
                seed(),
                (int) number(STRENGTH, 1, ModelLimits.STRENGTH).orElse(1),
                effort.equals("thorough"),
                (int) number(MAX_CASES, 1, Integer.MAX_VALUE).orElse(ModelLimits.CASES),
                progress);
    }

    public boolean hasRandomSeed() {
        return get(SEED).filter("random"::equalsIgnoreCase).isPresent();
    }

    public long seed() {
        if (hasRandomSeed() && hasShard()) {
            throw new ModelLocation(SEED)
                    .error(
                            "each shard would choose another random seed, and so split other cases",
                            "Give all shards one number, such as the build's.");
        }
        return hasRandomSeed()
                ? BuildTool.randomSeed()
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
        throw new ModelLocation(key)
                .error(
                        DisplayText.quote(text.get()) + " is not allowed",
                        key.equals(SEED)
                                ? "Write a whole number, or random."
                                : "Write a whole number from " + least + " to " + most + ".");
    }

    /**
     * The settings that change which cases are designed, each as {@code key=value}, with a random seed as its number.
     */
    public List<String> designSettings() {
        return Stream.of(SEED, STRENGTH, EFFORT, MAX_CASES)
                .flatMap(key -> get(key).stream().map(value -> key + "=" + (key.equals(SEED) ? seed() : value)))
                .toList();
    }

    public String reportDir() {
        return get(REPORT_DIR).orElseGet(BuildTool::reportDir);
    }
}
