package org.coverwright.internal.report.stored;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import java.util.List;
import org.coverwright.internal.design.figure.CrosstabFigure;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.GraphFigure;
import org.coverwright.internal.design.figure.ListingFigure;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.NumberLineFigure;
import org.coverwright.internal.design.figure.OmittedFigure;
import org.coverwright.internal.design.figure.PairMatrixFigure;
import org.coverwright.internal.design.figure.StateChartFigure;
import org.coverwright.internal.design.figure.TableFigure;
import org.coverwright.internal.design.figure.TreeFigure;

/** A figure as it is stored and as the page's script reads it: an array of a type word and an object of fields. */
public final class StoredFigure {
    private StoredFigure() {}

    public static JsonElement write(ModelFigure figure) {
        JsonFields json = new JsonFields().put("title", figure.title()).put("caption", figure.caption());
        var array = new JsonArray(2);
        array.add(addOwnFields(figure, json));
        array.add(json.json());
        return array;
    }

    /** Adds the fields that only this type of figure has, and returns the word for the type. */
    private static String addOwnFields(ModelFigure figure, JsonFields json) {
        if (figure instanceof CrosstabFigure) {
            return "Crosstab";
        } else if (figure instanceof GraphFigure graph) {
            json.put("sideways", graph.sideways());
            json.putObjects("nodes", graph.nodes(), StoredFigure::writeVertex);
            json.putObjects("edges", graph.edges(), StoredFigure::writeEdge);
            return "Diagram";
        } else if (figure instanceof TreeFigure tree) {
            json.putObjects("roots", tree.roots(), StoredFigure::writeBranch);
            json.putObjects("rows", tree.rows(), StoredFigure::writeRow);
            return "Hierarchy";
        } else if (figure instanceof ListingFigure listing) {
            json.put("code", listing.code()).putArray("lines", listing.lines(), StoredFigure::writeCells);
            return "Listing";
        } else if (figure instanceof PairMatrixFigure matrix) {
            json.put("kind", matrix.kind());
            return "Matrix";
        } else if (figure instanceof NumberLineFigure numberLines) {
            json.putObjects("lines", numberLines.lines(), StoredFigure::writeLine);
            return "NumberLines";
        } else if (figure instanceof OmittedFigure) {
            return "Omission";
        } else if (figure instanceof StateChartFigure chart) {
            StoredStateChart.write(chart, json);
            return "StateChart";
        } else if (figure instanceof TableFigure table) {
            json.putTexts("headings", table.headings()).put("firstOutcome", table.firstOutcome());
            json.putArray("rows", table.rows(), StoredFigure::writeCells);
            return "Tabulation";
        }
        throw new IllegalArgumentException("There is no stored form for " + figure);
    }

    static ModelFigure read(JsonElement stored) {
        String type = stored.getAsJsonArray().get(0).getAsString();
        JsonFields json = JsonFields.of(stored.getAsJsonArray().get(1));
        String title = json.text("title");
        String caption = json.text("caption");
        return switch (type) {
            case "Crosstab" -> new CrosstabFigure(title, caption);
            case "Diagram" ->
                new GraphFigure(
                        title,
                        caption,
                        json.flag("sideways"),
                        json.objects("nodes", StoredFigure::readVertex),
                        json.objects("edges", StoredFigure::readEdge));
            case "Hierarchy" ->
                new TreeFigure(
                        title,
                        caption,
                        json.objects("roots", StoredFigure::readBranch),
                        json.objects("rows", StoredFigure::readRow));
            case "Listing" ->
                new ListingFigure(title, caption, json.flag("code"), json.elements("lines", StoredFigure::readCells));
            case "Matrix" -> new PairMatrixFigure(title, caption, json.text("kind"));
            case "NumberLines" -> new NumberLineFigure(title, caption, json.objects("lines", StoredFigure::readLine));
            case "Omission" -> new OmittedFigure(title, caption);
            case "StateChart" -> StoredStateChart.read(title, caption, json);
            case "Tabulation" ->
                new TableFigure(
                        title,
                        caption,
                        json.texts("headings"),
                        json.number("firstOutcome"),
                        json.elements("rows", StoredFigure::readCells));
            default -> throw new JsonParseException("there is no figure of the type " + type);
        };
    }

    private static JsonFields writeVertex(GraphFigure.FigureVertex vertex) {
        return new JsonFields().put("cell", StoredCell.write(vertex.cell())).put("shape", wordOf(vertex.shape()));
    }

    private static GraphFigure.FigureVertex readVertex(JsonFields json) {
        return new GraphFigure.FigureVertex(
                StoredCell.read(json.object("cell")),
                JsonFields.constant(json.text("shape"), GraphFigure.VertexShape.values(), StoredFigure::wordOf));
    }

    private static String wordOf(GraphFigure.VertexShape shape) {
        return switch (shape) {
            case BOX -> "BOX";
            case ROUND -> "ROUND";
            case FINAL -> "FINAL";
            case DOT -> "DOT";
            case CONSTRAINT -> "CONSTRAINT";
        };
    }

    private static JsonFields writeEdge(GraphFigure.FigureEdge edge) {
        return new JsonFields()
                .put("from", edge.from())
                .put("to", edge.to())
                .put("cell", StoredCell.write(edge.cell()));
    }

    private static GraphFigure.FigureEdge readEdge(JsonFields json) {
        return new GraphFigure.FigureEdge(json.number("from"), json.number("to"), StoredCell.read(json.object("cell")));
    }

    private static JsonFields writeBranch(TreeFigure.TreeBranch branch) {
        return new JsonFields()
                .put("cell", StoredCell.write(branch.cell()))
                .putObjects("children", branch.children(), StoredFigure::writeBranch);
    }

    private static TreeFigure.TreeBranch readBranch(JsonFields json) {
        return new TreeFigure.TreeBranch(
                StoredCell.read(json.object("cell")), json.objects("children", StoredFigure::readBranch));
    }

    private static JsonFields writeRow(TreeFigure.CaseLeaves row) {
        return new JsonFields().put("caseId", row.caseId()).putNumbers("leaves", row.leaves());
    }

    private static TreeFigure.CaseLeaves readRow(JsonFields json) {
        return new TreeFigure.CaseLeaves(json.text("caseId"), json.numbers("leaves"));
    }

    private static JsonFields writeLine(NumberLineFigure.ParameterLine line) {
        return new JsonFields()
                .put("name", line.name())
                .putObjects("stretches", line.stretches(), StoredFigure::writeStretch)
                .putObjects("others", line.others(), StoredCell::write);
    }

    private static NumberLineFigure.ParameterLine readLine(JsonFields json) {
        return new NumberLineFigure.ParameterLine(
                json.text("name"),
                json.objects("stretches", StoredFigure::readStretch),
                json.objects("others", StoredCell::read));
    }

    private static JsonFields writeStretch(NumberLineFigure.LineStretch stretch) {
        return new JsonFields()
                .put("label", StoredCell.write(stretch.label()))
                .put("valid", stretch.valid())
                .putObjects("points", stretch.points(), StoredCell::write);
    }

    private static NumberLineFigure.LineStretch readStretch(JsonFields json) {
        return new NumberLineFigure.LineStretch(
                StoredCell.read(json.object("label")), json.flag("valid"), json.objects("points", StoredCell::read));
    }

    private static JsonElement writeCells(List<FigureCell> cells) {
        return JsonFields.array(cells, cell -> StoredCell.write(cell).json());
    }

    private static List<FigureCell> readCells(JsonElement array) {
        return JsonFields.list(array, cell -> StoredCell.read(JsonFields.of(cell)));
    }
}
