package org.coverwright.internal.format.dmn;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.format.table.Draft;

/** Finds a decision's table in a DMN file. */
public final class DmnTables {

    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}_ .]*");

    private final Element definitions;
    private final Place place;

    private DmnTables(Element definitions, Place place) {
        this.definitions = definitions;
        this.place = place;
    }

    /** @param decision its name; may be empty where the file has one table */
    public static Draft read(InputStream bytes, Place place, String decision) {
        return new DmnTables(Element.parse(bytes, place), place).draft(decision);
    }

    private static List<Element> tablesOf(Element owner) {
        return Stream.concat(Stream.of(owner), owner.all("encapsulatedLogic").stream())
                .flatMap(element -> element.all("decisionTable").stream())
                .toList();
    }

    private Element owner(String decision) {
        List<Element> owners = definitions.children().stream()
                .filter(child -> !tablesOf(child).isEmpty())
                .toList();
        if (owners.isEmpty()) {
            throw place.error("no decision in the file is a decision table", "Name a DMN file that has one.");
        }
        var names = new Names<Element>(owners, owner -> owner.attribute("name"));
        if (names.all().size() < owners.size()) {
            throw place.error("two decisions have the same name", "Rename one.");
        }
        if (decision.isEmpty() && owners.size() > 1) {
            throw place.error(
                    "the file has " + Text.count(owners.size(), "decision table"),
                    "Choose one with decision = \"...\": " + Text.list(names.all()) + ".");
        }
        return decision.isEmpty() ? owners.get(0) : names.require(decision, "decision table", place);
    }

    private Draft draft(String decision) {
        Element owner = owner(decision);
        Element table = tablesOf(owner).get(0);
        var headings = new ArrayList<Draft.Heading>();
        table.all("input").forEach(input -> headings.add(input(input)));
        var otherwise = new HashMap<Integer, Draft.Cell>();
        for (Element output : table.all("output")) {
            Place at = place.line(output.line());
            String fallback = output.text("defaultOutputEntry", "text");
            if (!fallback.isEmpty()) {
                otherwise.put(headings.size(), new Draft.Cell(Feel.literal(fallback, at), at));
            }
            headings.add(output(output, table, owner));
        }
        var rules = new ArrayList<Draft.Entry>();
        int inputs = table.all("input").size();
        table.all("rule").forEach(rule -> rules.add(rule(rule, rules.size() + 1, inputs, headings.size() - inputs)));
        if (rules.isEmpty()) {
            throw place.line(table.line()).error("the table has no rules", "Add some.");
        }
        return new Draft(place, headings, rules, policy(table), otherwise, false, false, List.of());
    }

    private Draft.Heading input(Element input) {
        String expression = input.text("inputExpression", "text");
        // A label may stand for a name, but not for a calculation on a parameter that it might be mistaken for.
        String label = PLAIN_NAME.matcher(expression).matches() ? input.attribute("label") : "";
        String type = input.all("inputExpression").stream()
                .map(element -> element.attribute("typeRef"))
                .findFirst()
                .orElse("");
        return heading(input, Draft.Role.INPUT, List.of(expression, label), input.text("inputValues", "text"), type);
    }

    private Draft.Heading output(Element output, Element table, Element owner) {
        var names = new ArrayList<>(List.of(output.attribute("name"), output.attribute("label")));
        String type = output.attribute("typeRef");
        if (table.all("output").size() == 1) {
            names.addAll(List.of(table.attribute("outputLabel"), owner.attribute("name")));
            type = type.isEmpty() ? table.attribute("typeRef") : type;
        }
        return heading(output, Draft.Role.OUTPUT, names, output.text("outputValues", "text"), type);
    }

    private Draft.Heading heading(Element clause, Draft.Role role, List<String> names, String values, String type) {
        Place at = place.line(clause.line());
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
        return new Draft.Heading(given, at, role, allowed.isEmpty() ? "" : Feel.tests(allowed, at));
    }

    private Draft.Entry rule(Element rule, int number, int inputs, int outputs) {
        var cells = new ArrayList<Draft.Cell>();
        for (String side : List.of("input", "output")) {
            List<Element> entries = rule.all(side + "Entry");
            int clauses = side.equals("input") ? inputs : outputs;
            if (entries.size() != clauses) {
                throw place.line(rule.line())
                        .error(
                                "the rule has " + Text.count(entries.size(), side + " cell") + ", and the table has "
                                        + Text.count(clauses, side),
                                "Give it one entry for each.");
            }
            for (Element entry : entries) {
                Place at = place.line(entry.line());
                if (entry.all("text").isEmpty() && !entry.text().isEmpty()) {
                    throw at.error(Text.quote(entry.text()) + " is not in a <text> element", "Put it in one.");
                }
                String text = entry.text("text");
                cells.add(new Draft.Cell(side.equals("input") ? Feel.tests(text, at) : Feel.literal(text, at), at));
            }
        }
        return new Draft.Entry("rule " + number, "line " + rule.line(), cells);
    }

    private HitPolicy policy(Element table) {
        String written = (table.attribute("hitPolicy") + " " + table.attribute("aggregation")).strip();
        return written.isEmpty()
                ? HitPolicy.UNIQUE
                : new Names<HitPolicy>(List.of(HitPolicy.values()), HitPolicy::name)
                        .require(written, "hit policy", place.line(table.line()));
    }
}
