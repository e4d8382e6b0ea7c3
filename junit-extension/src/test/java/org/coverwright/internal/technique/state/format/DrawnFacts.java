package org.coverwright.internal.technique.state.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.atmp.CucaDiagram;
import net.sourceforge.plantuml.SourceStringReader;
import net.sourceforge.plantuml.abel.Entity;
import net.sourceforge.plantuml.abel.GroupType;
import net.sourceforge.plantuml.abel.Link;
import net.sourceforge.plantuml.klimt.creole.Display;
import net.sourceforge.plantuml.statediagram.StateDiagram;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.state.chart.StateChart;

/** A diagram's nodes, their parents and its arrows as lines of text, as Coverwright, PlantUML or Mermaid reads them. */
final class DrawnFacts {
    private record Box(String name, String kind, Object parent) {}

    private record Arrow(Object from, Object to, String label) {}

    private final Map<Object, Box> boxes = new LinkedHashMap<>();
    private final List<Arrow> arrows = new ArrayList<>();
    /** PlantUML has no box for a state's first region, so no reading counts one. */
    private final Map<Object, Integer> regionNumbers = new HashMap<>();

    static List<String> ofCoverwright(String text) {
        StateChart chart = DiagramParser.read(new ModelSource(text, new ModelLocation("test")));
        var facts = new DrawnFacts();
        for (StateChart.ChartNode node : chart.nodes()) {
            String kind = switch (node.kind()) {
                case FORK, JOIN -> "BAR";
                default -> node.kind().name();
            };
            // A state that shares its name with another has its path as its name.
            String name = text.contains("@startuml") ? node.name().replaceFirst(".*\\.", "") : node.name();
            facts.add(facts.boxes.size(), name, kind, node.parent(), 0);
        }
        var lines = new LinkedHashMap<Integer, Arrow>();
        chart.arrows().stream()
                .filter(arrow -> !arrow.internal())
                .forEach(arrow -> lines.put(
                        arrow.line().number(),
                        new Arrow(arrow.from(), arrow.to(), arrow.line().label())));
        facts.arrows.addAll(lines.values());
        return facts.lines();
    }

    /** Empty if PlantUML draws no state diagram for the text. */
    static List<String> ofPlantUml(String text) {
        if (!(new SourceStringReader(text).getBlocks().get(0).getDiagram() instanceof StateDiagram diagram)) {
            return List.of();
        }
        var facts = new DrawnFacts();
        facts.addAll(diagram);
        for (Link link : diagram.getLinks()) {
            Link drawn = link.isInverted() ? link.getInv() : link;
            if (!link.isHidden()
                    && facts.boxes.containsKey(link.getEntity1())
                    && facts.boxes.containsKey(link.getEntity2())) {
                facts.link(
                        drawn.getEntity1(),
                        drawn.getEntity2(),
                        Display.isNull(link.getLabel())
                                ? ""
                                : String.join("\\n", link.getLabel().asList()));
            }
        }
        return facts.lines();
    }

    private void addAll(CucaDiagram diagram) {
        var entities = new ArrayList<Entity>(diagram.groups());
        entities.addAll(diagram.leafs());
        for (Entity entity : entities) {
            String kind = entity.isGroup()
                    ? entity.getGroupType() == GroupType.CONCURRENT_STATE ? "REGION" : "STATE"
                    : switch (entity.getLeafType()) {
                        case CIRCLE_START -> "INITIAL";
                        case CIRCLE_END -> "FINAL";
                        case STATE_CHOICE -> "CHOICE";
                        case STATE_FORK_JOIN, SYNCHRO_BAR -> "BAR";
                        case PSEUDO_STATE -> "SHALLOW_HISTORY";
                        case DEEP_HISTORY -> "DEEP_HISTORY";
                        case STATE -> entity.getEntityPosition().isNormal() ? "STATE" : "CHOICE";
                        default -> "";
                    };
            if (!kind.isEmpty()) {
                add(entity, entity.getName(), kind, entity.getParentContainer(), 1);
            }
        }
    }

    /** @param data what Mermaid hands to its renderer */
    static List<String> ofMermaid(JsonObject data) {
        var facts = new DrawnFacts();
        JsonArray nodes = data.getAsJsonArray("nodes");
        for (JsonElement each : nodes) {
            JsonObject node = each.getAsJsonObject();
            String kind = switch (textOf(node, "shape")) {
                case "stateStart" -> "INITIAL";
                case "stateEnd" -> "FINAL";
                case "choice" -> "CHOICE";
                case "fork", "join" -> "BAR";
                case "divider" -> "REGION";
                case "note", "noteGroup" -> "";
                default -> "STATE";
            };
            if (!kind.isEmpty()) {
                facts.add(textOf(node, "id"), textOf(node, "id"), kind, textOf(node, "parentId"), 0);
            }
        }
        for (JsonElement each : data.getAsJsonArray("edges")) {
            JsonObject edge = each.getAsJsonObject();
            if (!textOf(edge, "arrowhead").equals("none")) {
                // Mermaid hides an entity from its own grammar behind these signs.
                String label = textOf(edge, "label")
                        .replace("\uFB02°°", "#")
                        .replace("\uFB02°", "#")
                        .replace("¶ß", ";");
                facts.link(textOf(edge, "start"), textOf(edge, "end"), label);
            }
        }
        return facts.lines();
    }

    private static String textOf(JsonObject object, String key) {
        return object.has(key) ? object.get(key).getAsString() : "";
    }

    private void add(Object key, String name, String kind, Object parent, int firstRegion) {
        if (kind.equals("REGION")) {
            regionNumbers.put(
                    key,
                    firstRegion
                            + (int) boxes.values().stream()
                                    .filter(box -> box.kind.equals(kind) && box.parent.equals(parent))
                                    .count());
        }
        boxes.put(key, new Box(name, kind, parent));
    }

    private void link(Object from, Object to, String label) {
        arrows.add(new Arrow(from, to, String.join(" ", LabelMarkup.linesOf(label))));
    }

    private String pathOf(Object key) {
        Box box = boxes.get(key);
        if (box == null) {
            return "";
        }
        return pathOf(box.parent)
                + switch (box.kind) {
                    case "REGION" -> regionNumbers.get(key) == 0 ? "" : "#" + regionNumbers.get(key);
                    case "STATE" -> box.name.isEmpty() ? "" : "/" + box.name;
                    case "CHOICE", "BAR" -> "/" + box.name + " " + box.kind;
                    default -> "/" + box.kind;
                };
    }

    private List<String> lines() {
        var lines = new ArrayList<String>();
        boxes.forEach((key, box) -> {
            if (!box.kind.equals("REGION") && !pathOf(key).isEmpty()) {
                lines.add(pathOf(key));
            }
        });
        arrows.forEach(arrow -> lines.add(pathOf(arrow.from) + " --> " + pathOf(arrow.to) + " : " + arrow.label));
        lines.sort(null);
        return lines;
    }
}
