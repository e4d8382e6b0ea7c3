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
import org.coverwright.internal.design.figure.TableFigure;
import org.coverwright.internal.design.figure.TreeFigure;

/** A figure as it is stored and as the page's script reads it: an array of a type word and an object of fields. */
public final class StoredFigure {
    private StoredFigure() {}

    public static JsonElement write(ModelFigure figure) {
        if (figure instanceof CrosstabFigure crosstab) {
            return typed("Crosstab", writeCrosstab(crosstab));
        } else if (figure instanceof GraphFigure diagram) {
            return typed("Diagram", writeDiagram(diagram));
        } else if (figure instanceof TreeFigure hierarchy) {
            return typed("Hierarchy", writeHierarchy(hierarchy));
        } else if (figure instanceof ListingFigure listing) {
            return typed("Listing", writeListing(listing));
        } else if (figure instanceof PairMatrixFigure matrix) {
            return typed("Matrix", writeMatrix(matrix));
        } else if (figure instanceof NumberLineFigure numberLines) {
            return typed("NumberLines", writeNumberLines(numberLines));
        } else if (figure instanceof OmittedFigure omission) {
            return typed("Omission", writeOmission(omission));
        } else if (figure instanceof TableFigure tabulation) {
            return typed("Tabulation", writeTabulation(tabulation));
        }
        throw new IllegalArgumentException("There is no stored form for " + figure);
    }

    private static JsonElement typed(String type, JsonFields fields) {
        var array = new JsonArray(2);
        array.add(type);
        array.add(fields.json());
        return array;
    }

    static ModelFigure read(JsonElement stored) {
        String type = stored.getAsJsonArray().get(0).getAsString();
        JsonFields json = JsonFields.of(stored.getAsJsonArray().get(1));
        return switch (type) {
            case "Crosstab" -> readCrosstab(json);
            case "Diagram" -> readDiagram(json);
            case "Hierarchy" -> readHierarchy(json);
            case "Listing" -> readListing(json);
            case "Matrix" -> readMatrix(json);
            case "NumberLines" -> readNumberLines(json);
            case "Omission" -> readOmission(json);
            case "Tabulation" -> readTabulation(json);
            default -> throw new JsonParseException("there is no figure of the type " + type);
        };
    }

    private static JsonFields writeCrosstab(CrosstabFigure figure) {
        return new JsonFields().put("title", figure.title()).put("caption", figure.caption());
    }

    private static CrosstabFigure readCrosstab(JsonFields json) {
        return new CrosstabFigure(json.text("title"), json.text("caption"));
    }

    private static JsonFields writeDiagram(GraphFigure figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .put("sideways", figure.sideways())
                .putObjects("nodes", figure.nodes(), StoredFigure::writeVertex)
                .putObjects("edges", figure.edges(), StoredFigure::writeEdge);
    }

    private static GraphFigure readDiagram(JsonFields json) {
        return new GraphFigure(
                json.text("title"),
                json.text("caption"),
                json.flag("sideways"),
                json.objects("nodes", StoredFigure::readVertex),
                json.objects("edges", StoredFigure::readEdge));
    }

    private static JsonFields writeHierarchy(TreeFigure figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .putObjects("roots", figure.roots(), StoredFigure::writeBranch)
                .putObjects("rows", figure.rows(), StoredFigure::writeRow);
    }

    private static TreeFigure readHierarchy(JsonFields json) {
        return new TreeFigure(
                json.text("title"),
                json.text("caption"),
                json.objects("roots", StoredFigure::readBranch),
                json.objects("rows", StoredFigure::readRow));
    }

    private static JsonFields writeListing(ListingFigure figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .put("code", figure.code())
                .putArray("lines", figure.lines(), StoredFigure::writeCells);
    }

    private static ListingFigure readListing(JsonFields json) {
        return new ListingFigure(
                json.text("title"),
                json.text("caption"),
                json.flag("code"),
                json.elements("lines", StoredFigure::readCells));
    }

    private static JsonFields writeMatrix(PairMatrixFigure figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .put("kind", figure.kind());
    }

    private static PairMatrixFigure readMatrix(JsonFields json) {
        return new PairMatrixFigure(json.text("title"), json.text("caption"), json.text("kind"));
    }

    private static JsonFields writeNumberLines(NumberLineFigure figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .putObjects("lines", figure.lines(), StoredFigure::writeLine);
    }

    private static NumberLineFigure readNumberLines(JsonFields json) {
        return new NumberLineFigure(
                json.text("title"), json.text("caption"), json.objects("lines", StoredFigure::readLine));
    }

    private static JsonFields writeOmission(OmittedFigure figure) {
        return new JsonFields().put("title", figure.title()).put("caption", figure.caption());
    }

    private static OmittedFigure readOmission(JsonFields json) {
        return new OmittedFigure(json.text("title"), json.text("caption"));
    }

    private static JsonFields writeTabulation(TableFigure figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .putTexts("headings", figure.headings())
                .put("firstOutcome", figure.firstOutcome())
                .putArray("rows", figure.rows(), StoredFigure::writeCells);
    }

    private static TableFigure readTabulation(JsonFields json) {
        return new TableFigure(
                json.text("title"),
                json.text("caption"),
                json.texts("headings"),
                json.number("firstOutcome"),
                json.elements("rows", StoredFigure::readCells));
    }

    private static JsonFields writeVertex(GraphFigure.Vertex vertex) {
        return new JsonFields().put("cell", StoredCell.write(vertex.cell())).put("shape", wordOf(vertex.shape()));
    }

    private static GraphFigure.Vertex readVertex(JsonFields json) {
        return new GraphFigure.Vertex(
                StoredCell.read(json.object("cell")),
                JsonFields.constant(json.text("shape"), GraphFigure.Shape.values(), StoredFigure::wordOf));
    }

    private static String wordOf(GraphFigure.Shape shape) {
        return switch (shape) {
            case BOX -> "BOX";
            case ROUND -> "ROUND";
            case FINAL -> "FINAL";
            case DOT -> "DOT";
        };
    }

    private static JsonFields writeEdge(GraphFigure.Edge edge) {
        return new JsonFields()
                .put("from", edge.from())
                .put("to", edge.to())
                .put("cell", StoredCell.write(edge.cell()));
    }

    private static GraphFigure.Edge readEdge(JsonFields json) {
        return new GraphFigure.Edge(json.number("from"), json.number("to"), StoredCell.read(json.object("cell")));
    }

    private static JsonFields writeBranch(TreeFigure.Branch branch) {
        return new JsonFields()
                .put("cell", StoredCell.write(branch.cell()))
                .putObjects("children", branch.children(), StoredFigure::writeBranch);
    }

    private static TreeFigure.Branch readBranch(JsonFields json) {
        return new TreeFigure.Branch(
                StoredCell.read(json.object("cell")), json.objects("children", StoredFigure::readBranch));
    }

    private static JsonFields writeRow(TreeFigure.Row row) {
        return new JsonFields().put("caseId", row.caseId()).putNumbers("leaves", row.leaves());
    }

    private static TreeFigure.Row readRow(JsonFields json) {
        return new TreeFigure.Row(json.text("caseId"), json.numbers("leaves"));
    }

    private static JsonFields writeLine(NumberLineFigure.Line line) {
        return new JsonFields()
                .put("name", line.name())
                .putObjects("stretches", line.stretches(), StoredFigure::writeStretch)
                .putObjects("others", line.others(), StoredCell::write);
    }

    private static NumberLineFigure.Line readLine(JsonFields json) {
        return new NumberLineFigure.Line(
                json.text("name"),
                json.objects("stretches", StoredFigure::readStretch),
                json.objects("others", StoredCell::read));
    }

    private static JsonFields writeStretch(NumberLineFigure.Stretch stretch) {
        return new JsonFields()
                .put("label", StoredCell.write(stretch.label()))
                .put("valid", stretch.valid())
                .putObjects("points", stretch.points(), StoredCell::write);
    }

    private static NumberLineFigure.Stretch readStretch(JsonFields json) {
        return new NumberLineFigure.Stretch(
                StoredCell.read(json.object("label")), json.flag("valid"), json.objects("points", StoredCell::read));
    }

    private static JsonElement writeCells(List<FigureCell> cells) {
        return JsonFields.array(cells, cell -> StoredCell.write(cell).json());
    }

    private static List<FigureCell> readCells(JsonElement array) {
        return JsonFields.list(array, cell -> StoredCell.read(JsonFields.of(cell)));
    }
}
