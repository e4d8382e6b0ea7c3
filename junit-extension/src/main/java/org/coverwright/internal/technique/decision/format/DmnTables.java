package org.coverwright.internal.technique.decision.format;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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

    private final XmlElement definitions;
    private final ModelLocation place;

    private DmnTables(XmlElement definitions, ModelLocation place) {
        this.definitions = definitions;
        this.place = place;
    }

    /** @param decision its name; may be empty where the file has one table */
    public static TableDraft read(InputStream bytes, ModelLocation place, String decision) {
        return new DmnTables(XmlElement.parse(bytes, place), place).draft(decision);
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
        if (owners.isEmpty()) {
            throw place.error("no decision in the file is a decision table", "Name a DMN file that has one.");
        }
        var names = new NameMatcher<XmlElement>(owners, owner -> owner.attribute("name"));
        if (names.all().size() < owners.size()) {
            throw place.error("two decisions have the same name", "Rename one.");
        }
        if (decision.isEmpty() && owners.size() > 1) {
            throw place.error(
                    "the file has " + DisplayText.count(owners.size(), "decision table"),
                    "Choose one with decision = \"...\": " + DisplayText.list(names.all()) + ".");
        }
        return decision.isEmpty() ? owners.get(0) : names.require(decision, "decision table", place);
    }

    private TableDraft draft(String decision) {
        XmlElement owner = owner(decision);
        XmlElement table = tablesOf(owner).get(0);
        var headings = new ArrayList<DraftHeading>();
        table.all("input").forEach(input -> headings.add(input(input)));
        var otherwise = new HashMap<Integer, DraftCell>();
        for (XmlElement output : table.all("output")) {
            ModelLocation at = place.line(output.line());
            String fallback = output.text("defaultOutputEntry", "text");
            if (!fallback.isEmpty()) {
                otherwise.put(headings.size(), new DraftCell(FeelTranslator.literal(fallback, at), at));
            }
            headings.add(output(output, table, owner));
        }
        var rules = new ArrayList<DraftRule>();
        int inputs = table.all("input").size();
        table.all("rule").forEach(rule -> rules.add(rule(rule, rules.size() + 1, inputs, headings.size() - inputs)));
        if (rules.isEmpty()) {
            throw place.line(table.line()).error("the table has no rules", "Add some.");
        }
        return new TableDraft(place, headings, rules, policy(table), otherwise, false, false, List.of());
    }

    private DraftHeading input(XmlElement input) {
        String expression = input.text("inputExpression", "text");
        // A label may stand in for a name, but not for a calculation: it could be mistaken for the parameter itself.
        String label = PLAIN_NAME.matcher(expression).matches() ? input.attribute("label") : "";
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
        return new DraftHeading(given, at, role, allowed.isEmpty() ? "" : FeelTranslator.tests(allowed, at));
    }

    private DraftRule rule(XmlElement rule, int number, int inputs, int outputs) {
        var cells = new ArrayList<DraftCell>();
        for (String side : List.of("input", "output")) {
            List<XmlElement> entries = rule.all(side + "Entry");
            int clauses = side.equals("input") ? inputs : outputs;
            if (entries.size() != clauses) {
                throw place.line(rule.line())
                        .error(
                                "the rule has " + DisplayText.count(entries.size(), side + " cell")
                                        + ", and the table has " + DisplayText.count(clauses, side),
                                "Give it one entry for each.");
            }
            for (XmlElement entry : entries) {
                ModelLocation at = place.line(entry.line());
                if (entry.all("text").isEmpty() && !entry.text().isEmpty()) {
                    throw at.error(DisplayText.quote(entry.text()) + " is not in a <text> element", "Put it in one.");
                }
                String text = entry.text("text");
                cells.add(new DraftCell(
                        side.equals("input") ? FeelTranslator.tests(text, at) : FeelTranslator.literal(text, at), at));
            }
        }
        return new DraftRule("rule " + number, "line " + rule.line(), cells);
    }

    private HitPolicy policy(XmlElement table) {
        String written = (table.attribute("hitPolicy") + " " + table.attribute("aggregation")).strip();
        return written.isEmpty()
                ? HitPolicy.UNIQUE
                : new NameMatcher<HitPolicy>(List.of(HitPolicy.values()), HitPolicy::name)
                        .require(written, "hit policy", place.line(table.line()));
    }
}
