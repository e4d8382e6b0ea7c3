package org.coverwright.damage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.CauseEffect;
import org.coverwright.ClassificationTree;
import org.coverwright.Combine;
import org.coverwright.DecisionTable;
import org.coverwright.HitPolicy;
import org.coverwright.ModelException;
import org.coverwright.Pairwise;
import org.coverwright.Points;
import org.coverwright.RandomCases;
import org.coverwright.Scenarios;
import org.coverwright.StateTransitions;
import org.coverwright.Syntax;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangeParser;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.result.CoverageMinimum;
import org.coverwright.internal.technique.combination.ArrayRequest;
import org.coverwright.internal.technique.combination.CombinationDesigner;
import org.coverwright.internal.technique.partition.BoundaryAnalysis;
import org.coverwright.internal.technique.partition.BoundaryDepth;
import org.coverwright.testing.Models;
import org.junit.platform.commons.support.ReflectionSupport;

/** Each notation and model format, from its text through the design to the names and figures that a run would show. */
final class ModelSubjects {
    private static final ModelLocation PLACE = new ModelLocation("@Damaged");
    private static final String RULE =
            "os in (MAC, not(IOS)) implies (n + 2) * 3 % 7 >= 1.5e0 || price / 2 < 3 && day - 2024-02-29 < length(name)";

    private final Path folder;

    ModelSubjects(Path folder) {
        this.folder = folder;
    }

    private interface Designer {
        Design design(String text) throws IOException;
    }

    List<DamageTarget> all() throws IOException {
        return Stream.of(notation(), tables(), trees(), behaviour(), grammars())
                .flatMap(List::stream)
                .toList();
    }

    private List<DamageTarget> notation() throws IOException {
        return List.of(
                subject("lock", 60, sample("lock.csv"), this::locked),
                subject("valid-when", 120, RULE, text -> boundaries(rules(List.of(), List.of(text)))),
                subject(
                        "constraint",
                        200,
                        RULE,
                        text -> CombinationDesigner.design(
                                ArrayRequest.of(rules(List.of(text), List.of()), 2), DesignOptions.DEFAULT)),
                subject("set-long", 300, "(1..10], 20, not(< 70, 75..77)", text -> range(long.class, text)),
                subject("set-double", 300, "[0.25..1e3), >= 2000, NaN", text -> range(double.class, text)),
                subject("set-decimal", 300, "-1.00..9.50, 12 step 0.25", text -> range(BigDecimal.class, text)),
                subject("set-date", 300, "2020-01-01..2024-03-01, null step P1D", text -> range(LocalDate.class, text)),
                subject("set-time", 300, "09:00..17:30, 20:00 step PT5M", text -> range(LocalTime.class, text)),
                subject(
                        "pinned-row",
                        300,
                        "os=MAC, text=\"a,b\", n=2",
                        text -> design(Pairwise.class, "listed", Map.of("include", new String[] {text}))),
                subject(
                        "pinned-draw",
                        300,
                        "os=MAC, items=[1, -20], text=\"a\\n\", row=3, aisle=true",
                        text -> design(RandomCases.class, "drawn", Map.of("count", 3, "include", new String[] {text}))),
                subject(
                        "settings",
                        300,
                        "seed=7\nstrength=2\neffort=default\nmaxCases=100\nshard=2/8\nminimumCoverage=97.5\ndiagnose=false",
                        ModelSubjects::settings));
    }

    private List<DamageTarget> tables() throws IOException {
        return List.of(
                file("pict", 400, "print.pict", Pairwise.class, "pict", Map.of()),
                subject(
                        "pict-seeds",
                        200,
                        "Paper\tPages\tDuplex\nPhoto\t1\tfalse\nPlain\t\ttrue\n",
                        text -> design(
                                Pairwise.class,
                                "pict",
                                Map.of(
                                        "file",
                                        "org/coverwright/damage/print.pict",
                                        "includeFile",
                                        saved("seeds.tsv", text)))),
                file("table-text", 200, "columns.txt", DecisionTable.class, "columns", Map.of("complete", false)),
                file(
                        "table-markdown",
                        300,
                        "fees.md",
                        DecisionTable.class,
                        "table",
                        Map.of("hitPolicy", HitPolicy.FIRST)),
                file("table-csv", 300, "fees.csv", DecisionTable.class, "table", Map.of("hitPolicy", HitPolicy.FIRST)),
                file(
                        "table-formulas",
                        100,
                        "formulas.txt",
                        DecisionTable.class,
                        "columns",
                        Map.of("hitPolicy", HitPolicy.FIRST)),
                file("dmn-expressions", 150, "required.dmn", DecisionTable.class, "columns", Map.of("decision", "out")),
                file("dmn", 400, "fees.dmn", DecisionTable.class, "dmn", Map.of()),
                file("cause-effect", 300, "offer.graph", CauseEffect.class, "graph", Map.of()));
    }

    private List<DamageTarget> trees() throws IOException {
        String tree = sample("blocks.tree");
        return List.of(
                file("tree", 300, "blocks.tree", ClassificationTree.class, "tree", Map.of()),
                subject(
                        "tree-combination",
                        300,
                        "twowise(size, red + blue, (kind)) * triangle",
                        text -> design(ClassificationTree.class, "tree", Map.of("value", tree, "combination", text))),
                subject(
                        "tree-dependency",
                        300,
                        "shape.triangle implies (red or \"blue\") and not (large)\n or green\n or small\n or scalene\n or circle",
                        text -> design(
                                ClassificationTree.class,
                                "tree",
                                Map.of("value", tree, "dependencies", new String[] {text}))));
    }

    private List<DamageTarget> behaviour() throws IOException {
        String player = sample("player.mmd");
        return List.of(
                file(
                        "mermaid",
                        300,
                        "player.mmd",
                        StateTransitions.class,
                        "walk",
                        Map.of("variables", new String[] {"n = 0"}, "invalidEvents", true)),
                file("plantuml", 300, "door.md", StateTransitions.class, "walk", Map.of("switches", 1, "tour", true)),
                file("regions", 300, "washer.puml", StateTransitions.class, "walk", Map.of("invalidEvents", true)),
                subject(
                        "state-variables",
                        150,
                        "n = 0, on = false, rate = 1.5, mode = \"a\"",
                        text -> design(
                                StateTransitions.class, "walk", Map.of("value", player, "variables", new String[] {text
                                }))),
                subject(
                        "state-route",
                        150,
                        "usual route 1: power, play, tick, tick, power -> Off",
                        text -> design(
                                StateTransitions.class,
                                "walk",
                                Map.of("value", player, "variables", new String[] {"n = 0"}, "routes", new String[] {
                                    text
                                }))),
                file("use-case", 300, "order.md", Scenarios.class, "scenario", Map.of("extensionPairs", true)));
    }

    private List<DamageTarget> grammars() throws IOException {
        return List.of(
                file("abnf", 200, "number.abnf", Syntax.class, "text", Map.of("strength", 2)),
                file("ebnf", 200, "number.ebnf", Syntax.class, "text", Map.of("strength", 2)),
                grammar(
                        "bnf",
                        "value",
                        "<sum> ::= <term> | <sum> \"+\" <term>\n<term> ::= \"0\" .. \"9\" | \"(\" <sum> \")\" | [\"-\"] \"x\""),
                grammar(
                        "w3c-ebnf",
                        "value",
                        "list ::= item (',' item)* /* items */\nitem ::= '-'? [0-9a-f]+ | #x22 ([^#x22] - 'z')* #x22"),
                grammar("regex", "regex", "(?i)^(?:[a-f&&[^c]]{1,3}|\\d+?)(\\.\\p{Lu}|\\Q+\\E|\\x41)*\\u0042?$"));
    }

    private DamageTarget file(
            String name,
            int rounds,
            String file,
            Class<? extends Annotation> technique,
            String method,
            Map<String, ?> attributes)
            throws IOException {
        return subject(name, rounds, sample(file), text -> {
            var all = new HashMap<String, Object>(attributes);
            all.put("file", saved(file, text));
            return design(technique, method, all);
        });
    }

    private DamageTarget grammar(String name, String attribute, String sample) {
        return subject(name, 120, sample, text -> design(Syntax.class, "text", Map.of(attribute, text, "strength", 2)));
    }

    private DamageTarget subject(String name, int rounds, String sample, Designer designer) {
        return new DamageTarget(name, rounds, sample, text -> {
            Design design;
            try {
                design = designer.design(text);
            } catch (ModelException e) {
                assertThat(e.getMessage())
                        .containsPattern(
                                "^(@\\w|parameter '|Fixtures\\.|coverwright\\.|lock\\.csv|include|variables|routes|combination|dependencies|"
                                        + Pattern.quote(folder.toString()) + ")")
                        .containsPattern("\\.\n\\S")
                        .hasSizeLessThan(20_000);
                return false;
            }
            assertThat(Models.names(design)).isNotEmpty();
            if (design.criteria().stream().allMatch(criterion -> criterion.undecided() == 0)
                    && !name.equals("pinned-draw")) {
                // A seed row with an unknown value is an item that no case can have.
                Set<String> lines = design.warnings().stream()
                        .filter(warning -> warning.endsWith("and is left out."))
                        .map(warning -> warning.split(": ", 2)[0])
                        .collect(Collectors.toSet());
                // So is an input for which a table has no rule, and which the design has no outcome for.
                assertThat(Models.uncovered(design))
                        .allMatch(item ->
                                lines.contains(item.split(": ", 2)[0]) || item.startsWith("gap: no rule matches "));
            }
            design.sketches().forEach(sketch -> sketch.draw(UnaryOperator.identity()));
            return true;
        });
    }

    private static Design design(Class<? extends Annotation> technique, String method, Map<String, ?> attributes) {
        return Models.design(technique, attributes, Fixtures.class, method);
    }

    private static InputModel rules(List<String> constraints, List<String> validWhen) {
        Method method = Stream.of(Fixtures.class.getDeclaredMethods())
                .filter(each -> each.getName().equals("rules"))
                .findFirst()
                .orElseThrow();
        List<ModelParameter> parameters =
                new TestMethod(Fixtures.class, method).model().parameters();
        var scope = new ExpressionScope(parameters);
        return new InputModel(
                PLACE,
                parameters,
                constraints.stream().map(text -> scope.condition(text, PLACE)).toList(),
                validWhen.stream().map(text -> scope.condition(text, PLACE)).toList());
    }

    private static Design range(Class<?> javaType, String text) {
        String[] parts = (text + " step ").split(" step ", -1);
        ValueType type = ValueTypes.of(javaType);
        var parameter = new ModelParameter("x", type, RangeParser.range(type, parts[0], parts[1], PLACE));
        return boundaries(new InputModel(PLACE, List.of(parameter), List.of(), List.of()));
    }

    private static Design boundaries(InputModel model) {
        return BoundaryAnalysis.design(
                model,
                new BoundaryDepth(Points.THREE_VALUE, true, true),
                Combine.ONE_AT_A_TIME,
                null,
                DesignOptions.DEFAULT);
    }

    private static Design settings(String text) {
        var values = new HashMap<String, String>();
        text.lines()
                .map(line -> line.split("=", 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> values.put("coverwright." + parts[0], parts[1]));
        var settings = new RunSettings(key -> Optional.ofNullable(values.get(key)));
        MethodPlan plan = MethodPlan.of(
                Fixtures.class,
                ReflectionSupport.findMethod(Fixtures.class, "settings", Fixtures.Os.class, boolean.class)
                        .orElseThrow(),
                settings,
                UserCodeAccess.full(List.of()));
        plan.selected(settings);
        CoverageMinimum.parse(values.getOrDefault("coverwright.minimumCoverage", "0"), PLACE);
        return plan.design();
    }

    /** Whatever an update makes of a lock must need no second one. */
    private Design locked(String text) throws IOException {
        System.setProperty("basedir", folder.toString());
        Files.createDirectories(folder.resolve("src/test/resources"));
        saved("src/test/resources/lock.csv", text);
        PrintStream console = System.out;
        try {
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            var settings = new RunSettings(key -> Optional.empty());
            MethodPlan.named(Fixtures.class, "locked", settings).suite().updateLock();
            MethodPlan updated = MethodPlan.named(Fixtures.class, "locked", settings);
            assertThat(updated.suite().lock().revised().isStale()).isFalse();
            return updated.design().withCriteria(List.of()).withSketches(List.of());
        } finally {
            System.setOut(console);
        }
    }

    private String saved(String name, String text) throws IOException {
        return Files.write(folder.resolve(name), text.getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    private static String sample(String name) throws IOException {
        try (var stream = ModelSubjects.class.getResourceAsStream(name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }
}
