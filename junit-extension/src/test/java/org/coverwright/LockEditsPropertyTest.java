package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.testing.LockFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Edits seeded models, and judges each updated lock by brute force. {@code -Dlock.models=200} gives the manual's figures. */
class LockEditsPropertyTest {
    private static final String MODEL = "target/lock-edits.pict";

    @RegisterExtension
    final LockFolder lock = new LockFolder();

    static class Fixture {
        @Pairwise(file = MODEL)
        @LockedCases(LockFolder.NAME)
        void locked(TestCase testCase) {}

        @Pairwise(file = MODEL)
        void fresh(TestCase testCase) {}
    }

    enum Edit {
        ADD_VALUE,
        REMOVE_VALUE,
        ADD_PARAMETER,
        REMOVE_PARAMETER,
        ADD_RULE,
        REMOVE_RULE,
        REORDER
    }

    /** Each rule forbids one pair of values. */
    record Model(Map<String, List<String>> values, List<Map<String, String>> rules, Random random) {
        static Model drawn(Random random) {
            var model = new Model(new LinkedHashMap<>(), new ArrayList<>(), random);
            IntStream.range(0, 4 + random.nextInt(4)).forEach(i -> model.addParameter("p" + i));
            IntStream.range(0, 1 + random.nextInt(3)).forEach(i -> model.addRule());
            return model;
        }

        void addParameter(String name) {
            values.put(name, new ArrayList<>(List.of("a", "b", "c", "d", "e").subList(0, 2 + random.nextInt(4))));
        }

        /** No rule has the value a twice, so some row is always allowed. */
        void addRule() {
            List<String> names = shuffled(List.copyOf(values.keySet()));
            List<String> second = values.get(names.get(1));
            rules.add(Map.of(
                    names.get(0), shuffled(values.get(names.get(0))).get(0),
                    names.get(1), second.get(1 + random.nextInt(second.size() - 1))));
        }

        List<String> shuffled(List<String> list) {
            var copy = new ArrayList<>(list);
            Collections.shuffle(copy, random);
            return copy;
        }

        void edit(Edit edit) {
            List<String> names = shuffled(List.copyOf(values.keySet()));
            String name = names.get(0);
            switch (edit) {
                case ADD_VALUE -> values.get(name).add(random.nextInt(2), "z");
                case REMOVE_VALUE -> {
                    String value = values.get(name).remove(1);
                    rules.removeIf(rule -> value.equals(rule.get(name)));
                }
                case ADD_PARAMETER -> addParameter("added");
                case REMOVE_PARAMETER -> {
                    values.remove(name);
                    rules.removeIf(rule -> rule.containsKey(name));
                }
                case ADD_RULE -> addRule();
                case REMOVE_RULE -> rules.remove(0);
                case REORDER -> names.forEach(each -> values.put(each, shuffled(values.remove(each))));
            }
        }

        void write() throws IOException {
            var text = new StringBuilder();
            values.forEach((name, own) -> text.append(name + ": " + String.join(", ", own) + "\n"));
            for (Map<String, String> rule : rules) {
                text.append(String.join(
                                " OR ",
                                rule.keySet().stream()
                                        .sorted()
                                        .map(name -> "[" + name + "] <> \"" + rule.get(name) + "\"")
                                        .toList())
                        + ";\n");
            }
            Files.writeString(Path.of(MODEL), text);
        }

        /** Every row that the rules allow. */
        List<Map<String, String>> rows() {
            List<Map<String, String>> rows = List.of(Map.of());
            for (String name : values.keySet()) {
                rows = rows.stream()
                        .flatMap(row -> values.get(name).stream().map(value -> {
                            Map<String, String> longer = new HashMap<>(row);
                            longer.put(name, value);
                            return longer;
                        }))
                        .filter(row -> rules.stream().noneMatch(rule -> has(row, rule)))
                        .toList();
            }
            return rows;
        }
    }

    @Test
    void anEditKeepsEveryRowThatHoldsAndAddsFew() throws IOException {
        var sizes = new EnumMap<Edit, int[]>(Edit.class);
        for (int seed = 0; seed < Integer.getInteger("lock.models", 21); seed++) {
            Model model = Model.drawn(new Random(seed * 7919L));
            Edit edit = Edit.values()[seed % Edit.values().length];
            Files.deleteIfExists(lock.file());
            List<Map<String, String>> before = updated(model);
            model.edit(edit);
            List<Map<String, String>> after = updated(model);

            List<Map<String, String>> allowed = model.rows();
            List<Map<String, String>> holding = before.stream()
                    .peek(row -> row.keySet().retainAll(model.values().keySet()))
                    .distinct()
                    .filter(row -> allowed.stream().anyMatch(each -> has(each, row)))
                    .toList();
            for (int i = 0; i < holding.size(); i++) {
                assertThat(after.get(i)).as("seed %d, row %d", seed, i).containsAllEntriesOf(holding.get(i));
            }
            assertThat(allowed.containsAll(after)).as("seed %d", seed).isTrue();
            assertThat(pairsIn(after)).as("seed %d", seed).isEqualTo(pairsIn(allowed));
            assertThat(plan("locked").suite().lockFault(false, "")).isEmpty();
            int[] totals = sizes.computeIfAbsent(edit, key -> new int[2]);
            totals[0] += after.size();
            totals[1] += plan("fresh").design().cases().size();
        }
        sizes.forEach(
                (edit, totals) -> System.out.println(edit + ": " + totals[0] + " locked, " + totals[1] + " fresh"));
        assertThat((double)
                        sizes.values().stream().mapToInt(totals -> totals[0]).sum())
                .isLessThanOrEqualTo(1.1
                        * sizes.values().stream().mapToInt(totals -> totals[1]).sum());
    }

    /** The rows of the updated lock, as the file has them. */
    private List<Map<String, String>> updated(Model model) throws IOException {
        model.write();
        plan("locked").suite().updateLock();
        List<String[]> lines =
                lock.lines().stream().map(line -> line.split(",", -1)).toList();
        var rows = new ArrayList<Map<String, String>>();
        for (String[] cells : lines.subList(1, lines.size())) {
            var row = new HashMap<String, String>();
            IntStream.range(0, cells.length).forEach(i -> row.put(lines.get(0)[i], cells[i]));
            row.keySet().retainAll(model.values().keySet());
            rows.add(row);
        }
        return rows;
    }

    private static MethodPlan plan(String method) {
        return MethodPlan.named(Fixture.class, method, new RunSettings(key -> Optional.empty()));
    }

    private static boolean has(Map<String, String> row, Map<String, String> values) {
        return row.entrySet().containsAll(values.entrySet());
    }

    private static Set<List<Object>> pairsIn(List<Map<String, String>> rows) {
        var pairs = new HashSet<List<Object>>();
        rows.forEach(row ->
                row.forEach((name, value) -> row.forEach((other, its) -> pairs.add(List.of(name, value, other, its)))));
        return pairs;
    }
}
