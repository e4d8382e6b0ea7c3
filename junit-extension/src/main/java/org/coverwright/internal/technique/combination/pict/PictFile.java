package org.coverwright.internal.technique.combination.pict;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.combination.ParameterGroup;
import org.coverwright.internal.util.DisplayText;

/** The three sections of a PICT file: parameters, then sub-models, then constraints, which stay text. */
final class PictFile {
    private static final Pattern OPENING = Pattern.compile("\\s*+(?:IF|NOT|\\()", Pattern.CASE_INSENSITIVE);
    private static final Pattern TERM =
            Pattern.compile("\\s*+(?:$|\\[.*]|IS(?:NEGATIVE|POSITIVE)\\s*+(?:\\(|$))", Pattern.CASE_INSENSITIVE);

    final ModelLocation place;
    final PictDialect dialect;
    final List<PictParameter> parameters = new ArrayList<>();
    final List<ParameterGroup> subModels = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    /** The whole text with every line blanked that is no part of a constraint, so that lines keep their numbers. */
    final String constraints;

    private final Map<String, Integer> indexes = new HashMap<>();
    private long valueCount;

    /** @param strength the order of a parameter or a sub-model that states none */
    PictFile(ModelSource source, PictDialect dialect, int strength) {
        this.dialect = dialect;
        this.place = source.place();
        var rest = new StringBuilder(source.text().length() + 1);
        boolean inConstraints = false;
        int number = 0;
        for (Iterator<String> lines = source.text().lines().iterator(); lines.hasNext(); ) {
            String written = lines.next();
            number++;
            String line = TextCursor.trim(written);
            if (!line.isEmpty() && !line.startsWith("#")) {
                inConstraints = inConstraints || startsConstraint(line);
                if (inConstraints) {
                    rest.append(written);
                } else if (line.startsWith("{") && line.contains("}")) {
                    subModels.add(subModel(line, strength, place.line(number)));
                } else {
                    declare(line, strength, place.line(number));
                }
            }
            rest.append('\n');
        }
        this.constraints = rest.toString();
        if (parameters.isEmpty() && !inConstraints) {
            throw place.error("there is no parameter", "Declare each on a line, as Name: one, two.");
        }
    }

    private static boolean startsConstraint(String line) {
        Matcher opening = OPENING.matcher(line);
        while (opening.lookingAt()) {
            opening.region(opening.end(), line.length());
        }
        return TERM.matcher(line).region(opening.regionStart(), line.length()).lookingAt();
    }

    /** The parameter's index, or -1. */
    int find(String name) {
        return indexes.getOrDefault(dialect.fold(name), -1);
    }

    int require(String name, ModelLocation at) {
        int index = find(name);
        if (index < 0) {
            throw at.error(
                    "no parameter named " + DisplayText.quote(name) + " is declared above",
                    parameters.isEmpty()
                            ? "Declare all parameters before the sub-models and constraints."
                            : "Declare all parameters before the sub-models and constraints, or use one of: "
                                    + DisplayText.list(parameters.stream()
                                            .map(PictParameter::name)
                                            .toList()) + ".");
        }
        return index;
    }

    void warn(ModelLocation at, String problem) {
        warnings.add(at + ": " + problem + ".");
    }

    private void declare(String line, int strength, ModelLocation at) {
        int separator = line.indexOf(':') >= 0 ? line.indexOf(':') : line.indexOf(dialect.valueSeparator());
        String heading = separator < 0 ? "" : TextCursor.trim(line.substring(0, separator));
        int mark = heading.indexOf('@');
        Double order = mark < 0 ? null : PictValue.number(TextCursor.trim(heading.substring(mark + 1)));
        String name = order == null ? heading : TextCursor.trim(heading.substring(0, mark));
        if (name.isEmpty()) {
            throw at.error(
                    DisplayText.quote(line) + " is not a parameter, a sub-model or a constraint",
                    "Write Name: one, two on one line, or start a comment with #.");
        }
        if (order != null && order.intValue() < 1) {
            warn(at, "an order is at least 1, so that of " + DisplayText.quote(name) + " does not count");
        }
        if (!subModels.isEmpty()) {
            throw at.error(
                    "the parameter " + DisplayText.quote(name) + " comes after a sub-model", "Move it above them.");
        }
        if (find(name) >= 0) {
            throw at.error(
                    "the parameter " + DisplayText.quote(name) + " is declared twice",
                    dialect.caseSensitive() ? "Rename one." : "Rename one; case makes no difference.");
        }
        if (line.indexOf(':') < 0 && !parameters.isEmpty() && endsEmpty(parameters.get(parameters.size() - 1))) {
            warn(
                    at,
                    "a list of values cannot go on from the line above, so " + DisplayText.quote(name)
                            + " is a parameter");
        }
        int own = order == null || order.intValue() < 1 ? strength : order.intValue();
        var parameter = new PictParameter(name, own, values(line.substring(separator + 1), name, at), at);
        if (parameter.isResult() && !parameter.values().stream().allMatch(PictValue::valid)) {
            throw at.error("the result " + DisplayText.quote(name) + " has a negative value", "Put ~ on inputs only.");
        }
        parameters.add(parameter);
        indexes.put(dialect.fold(name), parameters.size() - 1);
    }

    private static boolean endsEmpty(PictParameter parameter) {
        return parameter.values().get(parameter.values().size() - 1).name().isEmpty();
    }

    private List<PictValue> values(String list, String parameter, ModelLocation at) {
        var values = new LinkedHashMap<String, PictValue>();
        for (String item : PictDialect.split(list, dialect.valueSeparator())) {
            for (PictValue value : expand(item, parameter, at)) {
                PictValue earlier = values.putIfAbsent(value.name(), value);
                if (earlier != null
                        && (earlier.valid() != value.valid() || !earlier.names().equals(value.names()))) {
                    throw at.error(
                            "two different values of " + DisplayText.quote(parameter) + " are named "
                                    + DisplayText.quote(value.name()),
                            "Rename one: cases are told apart by their values.");
                }
                if (earlier != null) {
                    warn(
                            at,
                            DisplayText.quote(parameter) + " has " + DisplayText.quote(value.name())
                                    + " twice; it counts once");
                }
                if (++valueCount > ModelLimits.FILE_BYTES / 16) {
                    throw at.error(
                            "the model has more than " + DisplayText.count(valueCount - 1) + " values", "Split it.");
                }
            }
        }
        if (values.values().stream().noneMatch(PictValue::valid)) {
            throw at.error(DisplayText.quote(parameter) + " has only negative values", "Add one without ~.");
        }
        return List.copyOf(values.values());
    }

    private List<PictValue> expand(String item, String parameter, ModelLocation at) {
        boolean reference = item.startsWith("<") && item.endsWith(">");
        int reused = reference ? find(item.substring(1, item.length() - 1)) : -1;
        if (reused >= 0) {
            return parameters.get(reused).values();
        }
        if (item.isEmpty()) {
            warn(at, DisplayText.quote(parameter) + " has an empty value, perhaps from a comma too many");
        } else if (reference) {
            warn(at, DisplayText.quote(item) + " names no parameter above, so it is a value");
        } else if (item.contains(" #") || item.contains("\t#")) {
            warn(at, "a comment needs a line of its own, so " + DisplayText.quote(item) + " is one value");
        } else if (dialect.valueSeparator().equals(",") && (item.contains(";") || item.contains("\t"))) {
            warn(at, "only commas separate values, so " + DisplayText.quote(item) + " is one value");
        } else if (item.startsWith("\"") != item.endsWith("\"")) {
            warn(at, "quotes do not protect a comma, so " + DisplayText.quote(item) + " is a value");
        }
        return List.of(PictValue.read(item, dialect));
    }

    private ParameterGroup subModel(String line, int strength, ModelLocation at) {
        int close = line.indexOf('}');
        var members = new ArrayList<Integer>();
        // PICT takes commas here under any dialect, and its value separator where they give unknown names.
        List<String> names = PictDialect.split(line.substring(1, close), ",");
        if (names.stream().anyMatch(name -> find(name) < 0)
                && line.substring(1, close).strip().contains(dialect.valueSeparator())) {
            names = PictDialect.split(line.substring(1, close), dialect.valueSeparator());
        }
        for (String name : names) {
            int index = require(name, at);
            if (members.contains(index)) {
                warn(at, "the sub-model names " + DisplayText.quote(name) + " twice");
            } else {
                members.add(index);
            }
        }
        String rest = TextCursor.trim(line.substring(close + 1));
        if (rest.isEmpty()) {
            return new ParameterGroup(members, strength);
        }
        Double order = rest.startsWith("@") ? PictValue.number(TextCursor.trim(rest.substring(1))) : null;
        if (order == null || order.intValue() < 1 || order.intValue() > members.size()) {
            throw at.error(
                    DisplayText.quote(rest) + " is not an order for this sub-model",
                    "Write @ and a number from 1 to " + members.size() + ".");
        }
        return new ParameterGroup(members, order.intValue());
    }
}
