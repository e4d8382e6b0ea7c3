package org.coverwright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A benchmark's model as its own file states it, for {@link ArrayChecker}. Columns and values are numbered from 0. */
record ReferenceModel(List<Integer> sizes, List<ReferenceRule> rules) {

    private static final Pattern CTWEDGE_TOKEN = Pattern.compile("<=>|=>|!=|[=()]|\\w+");

    sealed interface ReferenceRule {
        boolean holds(int[] row);

        String inPict();
    }

    record HasValue(int column, int value) implements ReferenceRule {
        @Override
        public boolean holds(int[] row) {
            return row[column] == value;
        }

        @Override
        public String inPict() {
            return "[P" + column + "] = \"v" + value + "\"";
        }
    }

    /** Not all of the parts hold. Every connective can be written with it. */
    record NotAll(List<ReferenceRule> parts) implements ReferenceRule {
        static NotAll of(ReferenceRule... parts) {
            return new NotAll(List.of(parts));
        }

        @Override
        public boolean holds(int[] row) {
            return !parts.stream().allMatch(part -> part.holds(row));
        }

        @Override
        public String inPict() {
            return parts.stream().map(ReferenceRule::inPict).collect(Collectors.joining(" AND ", "(NOT(", "))"));
        }
    }

    /** Reads a feature model in DIMACS, with one clause to a line. */
    static ReferenceModel ofDimacs(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        int options = Integer.parseInt(lines.get(0).split(" ", -1)[2]);
        List<ReferenceRule> clauses = lines.stream()
                .skip(1)
                .<ReferenceRule>map(line -> new NotAll(Stream.of(line.strip().split(" +", -1))
                        .map(Integer::parseInt)
                        .filter(literal -> literal != 0)
                        .<ReferenceRule>map(literal -> new HasValue(Math.abs(literal) - 1, literal > 0 ? 0 : 1))
                        .toList()))
                .toList();
        return new ReferenceModel(IntStream.range(0, options).mapToObj(i -> 2).toList(), clauses);
    }

    /** Reads a model as the CT Competition's generator writes it: {@code Par3 = PAR3_5}, with every operation in brackets. */
    static ReferenceModel ofCtWedge(Path file) throws IOException {
        var sizes = new ArrayList<Integer>();
        var rules = new ArrayList<ReferenceRule>();
        for (String line : Files.readAllLines(file)) {
            if (line.matches("Par\\d+ ?:.*")) {
                sizes.add(line.contains("Boolean") ? 2 : line.split(",", -1).length);
            } else if (line.startsWith("#")) {
                rules.add(rule(CTWEDGE_TOKEN
                        .matcher(line)
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.toCollection(ArrayDeque::new))));
            }
        }
        return new ReferenceModel(sizes, rules);
    }

    private static ReferenceRule rule(Deque<String> tokens) {
        String first = tokens.remove();
        if (first.equals("not")) {
            return NotAll.of(rule(tokens));
        } else if (!first.equals("(")) {
            boolean equal = tokens.remove().equals("=");
            String value = tokens.remove().replace("false", "0").replace("true", "1");
            var test =
                    new HasValue(Integer.parseInt(first.substring(3)), Integer.parseInt(value.replaceAll(".*_", "")));
            return equal ? test : NotAll.of(test);
        }
        ReferenceRule left = rule(tokens);
        String operator = tokens.remove();
        if (operator.equals(")")) {
            return left;
        }
        ReferenceRule right = rule(tokens);
        tokens.remove();
        return switch (operator) {
            case "AND" -> NotAll.of(NotAll.of(left, right));
            case "OR" -> NotAll.of(NotAll.of(left), NotAll.of(right));
            case "=>" -> NotAll.of(left, NotAll.of(right));
            case "<=>" -> NotAll.of(NotAll.of(left, right), NotAll.of(NotAll.of(left), NotAll.of(right)));
            default -> throw new IllegalArgumentException("Unknown operator " + operator);
        };
    }

    String inPict() {
        Stream<String> parameters = IntStream.range(0, sizes.size())
                .mapToObj(column -> IntStream.range(0, sizes.get(column))
                        .mapToObj(value -> "v" + value)
                        .collect(Collectors.joining(",", "P" + column + ": ", "")));
        return Stream.concat(parameters, rules.stream().map(rule -> rule.inPict() + ";"))
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
