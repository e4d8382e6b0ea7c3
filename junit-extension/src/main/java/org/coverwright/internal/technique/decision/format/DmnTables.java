package org.coverwright.internal.technique.decision.format;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftHeading;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftRule;
import org.coverwright.internal.technique.decision.format.TableDraft.HeadingRole;
import org.coverwright.internal.util.DisplayText;

/** Finds a decision's table in a DMN file. */
public final class DmnTables {

    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}_ .]*");
    private static final Pattern TEXT_OR_PATH = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|(?U)\\w++(?:\\.\\w++)*+");
    private static final Pattern OPERATOR_WORD = Pattern.compile("\\s(?:and|or)\\s");

    private final XmlElement definitions;
    private final ModelLocation place;

    private DmnTables(XmlElement definitions, ModelLocation place) {
        this.definitions = definitions;
        this.place = place;
    }

    /** @param decision its name or its id; may be empty where the file has one table */
    public static TableDraft read(InputStream bytes, ModelLocation place, String decision) {
        var file = new DmnTables(XmlElement.parse(bytes, place), place);
        return file.draft(file.owner(decision));
    }

    private static List<XmlElement> tablesOf(XmlElement owner) {
        return Stream.concat(Stream.of(owner), owner.all("encapsulatedLogic").stream())
                .flatMap(element -> element.all("decisionTable").stream())
                .toList();
    }

    private XmlElement owner(String decision) {
        List<XmlElement> owners = definitions.children().stream()
                .filter(child -> !tablesOf(child).isEmpty())
                .toList();
        Predicate<XmlElement> named = each -> !decision.isEmpty()
                && (each.attribute("name").equals(decision)
                        || each.attribute("id").equals(decision));
        List<XmlElement> exact = owners.stream().filter(named).toList();
        if (exact.size() == 1) {
            return exact.get(0);
        }
        if (exact.isEmpty() && definitions.all("decision").stream().anyMatch(named)) {
            throw place.error(
                    "the decision " + DisplayText.quote(decision) + " is no decision table", "Choose one that is.");
        }
        if (owners.isEmpty()) {
            throw place.error("no decision in the file is a decision table", "Name a DMN file that has one.");
        }
        var names = new NameMatcher<XmlElement>(owners, owner -> owner.attribute("name"));
        if (names.all().size() < owners.size()) {
            throw place.error("two decisions have the same name", "Choose one by its id, with decision = \"...\".");
        }
        if (decision.isEmpty() && owners.size() > 1) {
            throw place.error(
                    "the file has " + DisplayText.count(owners.size(), "decision table"),
                    "Choose one with decision = \"...\": " + DisplayText.list(names.all()) + ".");
        }
        return decision.isEmpty() ? owners.get(0) : names.require(decision, "decision table", place);
    }

    /** The decisions that the owner requires, and those that they require in turn. */
    private List<TableDraft.RequiredDecision> requiredBy(XmlElement owner) {
        var byReference = new HashMap<String, XmlElement>();
        definitions.all("decision").forEach(decision -> byReference.put(decision.attribute("id"), decision));
        byReference.remove(owner.attribute("id"));
        var found = new ArrayList<>(List.of(owner));
        var required = new ArrayList<TableDraft.RequiredDecision>();
        for (int i = 0; i < found.size(); i++) {
            int distance = i == 0 ? 1 : required.get(i - 1).distance() + 1;
            found.get(i).all("informationRequirement").stream()
                    .flatMap(requirement -> requirement.all("requiredDecision").stream())
                    .map(reference -> reference.attribute("href"))
                    .map(href -> byReference.remove(href.substring(href.indexOf('#') + 1)))
                    .filter(Objects::nonNull)
                    .forEach(decision -> {
                        found.add(decision);
                        required.add(required(decision, distance));
                    });
        }
        return required;
    }

    private TableDraft.RequiredDecision required(XmlElement decision, int distance) {
        List<String> names = Stream.concat(
                        decision.all("variable").stream().map(variable -> variable.attribute("name")),
                        Stream.of(decision.attribute("name"), decision.attribute("id")))
                .filter(name -> !name.isEmpty())
                .toList();
        List<String> outputs = tablesOf(decision).stream()
                .limit(1)
                .flatMap(table -> table.all("output").stream())
                .map(output -> output.attribute("name"))
                .toList();
        return new TableDraft.RequiredDecision(
                decision.attribute("id"),
                distance,
                names,
                outputs,
                () -> tablesOf(decision).isEmpty() ? literalAsTable(decision, names) : draft(decision));
    }

    /** A decision that is one expression, as a table of one rule that always matches. */
    private TableDraft literalAsTable(XmlElement decision, List<String> names) {
        ModelLocation at = place.line(decision.line());
        if (decision.all("literalExpression").isEmpty()) {
            throw at.error(
                    "the required decision " + DisplayText.quote(names.get(0))
                            + " is neither a table nor a literal expression",
                    "Give the method a parameter of that name, to test the table by itself.");
        }
        var rule = new DraftRule(
                "rule 1",
                "line " + decision.line(),
                List.of(feel(decision.all("literalExpression").get(0))));
        return new TableDraft(
                place,
                List.of(new DraftHeading(names, at, HeadingRole.OUTPUT, "")),
                List.of(rule),
                HitPolicy.UNIQUE,
                Map.of(),
                TableDraft.CellStyle.FEEL,
                false,
                List.of(),
                requiredBy(decision));
    }

    /** The text of an element that holds an expression, which must be in FEEL. */
    private DraftCell feel(XmlElement expression) {
        ModelLocation at = place.line(expression.line());
        String text = expression.text("text");
        if (expression.all("text").isEmpty() && !expression.text().isEmpty()) {
            throw at.error(DisplayText.quote(expression.text()) + " is not in a <text> element", "Put it in one.");
        }
        String own = expression.attribute("expressionLanguage");
        String language = own.isEmpty() ? definitions.attribute("expressionLanguage") : own;
        if (!text.isEmpty()
                && !language.isEmpty()
                && !language.toLowerCase(Locale.ROOT).contains("feel")) {
            throw at.error(
                    DisplayText.quote(text) + " is in the expression language " + DisplayText.quote(language)
                            + ", and Coverwright reads only FEEL",
                    "Write it in FEEL, and remove the attribute expressionLanguage.");
        }
        return new DraftCell(text, at);
    }

    private TableDraft draft(XmlElement owner) {
        XmlElement table = tablesOf(owner).get(0);
        var headings = new ArrayList<DraftHeading>();
        table.all("input").forEach(input -> headings.add(input(input)));
        var otherwise = new HashMap<Integer, DraftCell>();
        for (XmlElement output : table.all("output")) {
            output.all("defaultOutputEntry").stream()
                    .map(this::feel)
                    .filter(fallback -> !fallback.text().isEmpty())
                    .forEach(fallback -> otherwise.put(headings.size(), fallback));
            headings.add(output(output, table, owner));
        }
        var rules = new ArrayList<DraftRule>();
        List<XmlElement> inputs = table.all("input");
        table.all("rule")
                .forEach(rule -> rules.add(rule(rule, rules.size() + 1, inputs, headings.size() - inputs.size())));
        if (rules.isEmpty()) {
            throw place.line(table.line()).error("the table has no rules", "Add some.");
        }
        return new TableDraft(
                place,
                headings,
                rules,
                policy(table),
                otherwise,
                TableDraft.CellStyle.FEEL,
                false,
                List.of(),
                requiredBy(owner));
    }

    private DraftHeading input(XmlElement input) {
        String expression = input.all("inputExpression").stream()
                .map(element -> feel(element).text())
                .findFirst()
                .orElse("");
        // A label may stand in for a name, but not for a calculation: it could be mistaken for the parameter itself.
        String label = PLAIN_NAME.matcher(expression).matches()
                        && !OPERATOR_WORD.matcher(expression).find()
                ? input.attribute("label")
                : "";
        String type = input.all("inputExpression").stream()
                .map(element -> element.attribute("typeRef"))
                .findFirst()
                .orElse("");
        return heading(input, HeadingRole.INPUT, List.of(expression, label), input.text("inputValues", "text"), type);
    }

    private DraftHeading output(XmlElement output, XmlElement table, XmlElement owner) {
        var names = new ArrayList<>(List.of(output.attribute("name"), output.attribute("label")));
        String type = output.attribute("typeRef");
        if (table.all("output").size() == 1) {
            names.addAll(List.of(table.attribute("outputLabel"), owner.attribute("name")));
            type = type.isEmpty() ? table.attribute("typeRef") : type;
        }
        return heading(output, HeadingRole.OUTPUT, names, output.text("outputValues", "text"), type);
    }

    private DraftHeading heading(XmlElement clause, HeadingRole role, List<String> names, String values, String type) {
        ModelLocation at = place.line(clause.line());
        List<String> given = names.stream().filter(name -> !name.isEmpty()).toList();
        if (given.isEmpty()) {
            throw at.error("this " + clause.name() + " has no name", "Name it after a parameter.");
        }
        String allowed = !values.isEmpty()
                ? values
                : definitions.all("itemDefinition").stream()
                        .filter(item -> item.attribute("name").equals(type.substring(type.indexOf(':') + 1)))
                        .map(item -> item.text("allowedValues", "text"))
                        .findFirst()
                        .orElse("");
        return new DraftHeading(
                given,
                at,
                role,
                allowed.isEmpty()
                        ? ""
                        : FeelTranslator.tests(new DraftCell(allowed, at))
                                .orElseThrow(() -> at.error(
                                        "the allowed values " + DisplayText.quote(allowed) + " are no fixed set",
                                        "Write literals, comparisons or ranges, and put text in double quotes."))
                                .text());
    }

    private DraftRule rule(XmlElement rule, int number, List<XmlElement> inputs, int outputs) {
        var cells = new ArrayList<DraftCell>();
        for (String side : List.of("input", "output")) {
            List<XmlElement> entries = rule.all(side + "Entry");
            int clauses = side.equals("input") ? inputs.size() : outputs;
            if (entries.size() != clauses) {
                throw place.line(rule.line())
                        .error(
                                "the rule has " + DisplayText.count(entries.size(), side + " cell")
                                        + ", and the table has " + DisplayText.count(clauses, side),
                                "Give it one entry for each.");
            }
            entries.forEach(entry -> cells.add(feel(entry)));
        }
        for (int i = 0; i < inputs.size(); i++) {
            cells.set(i, withPlaceholder(cells.get(i), inputs.get(i).attribute("camunda:inputVariable")));
        }
        return new DraftRule("rule " + number, "line " + rule.line(), cells);
    }

    /** Camunda 7 lets an input give the tested value a name, which stands for FEEL's {@code ?}. */
    private static DraftCell withPlaceholder(DraftCell cell, String variable) {
        return variable.isEmpty()
                ? cell
                : new DraftCell(
                        TEXT_OR_PATH
                                .matcher(cell.text())
                                .replaceAll(found -> found.group().equals(variable) ? "?" : "$0"),
                        cell.place());
    }

    private HitPolicy policy(XmlElement table) {
        String written = (table.attribute("hitPolicy") + " " + table.attribute("aggregation")).strip();
        return written.isEmpty()
                ? HitPolicy.UNIQUE
                : new NameMatcher<HitPolicy>(List.of(HitPolicy.values()), HitPolicy::name)
                        .require(written, "hit policy", place.line(table.line()));
    }
}
