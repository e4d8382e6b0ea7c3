package org.coverwright.internal.report.stored;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import java.util.List;
import org.coverwright.internal.design.figure.Cell;
import org.coverwright.internal.design.figure.Crosstab;
import org.coverwright.internal.design.figure.Diagram;
import org.coverwright.internal.design.figure.Figure;
import org.coverwright.internal.design.figure.Hierarchy;
import org.coverwright.internal.design.figure.Listing;
import org.coverwright.internal.design.figure.Matrix;
import org.coverwright.internal.design.figure.NumberLines;
import org.coverwright.internal.design.figure.Omission;
import org.coverwright.internal.design.figure.Tabulation;

/** A figure as it is stored, and as the page's script reads it: an array of a word for its type and an object of its fields. */
public final class StoredFigure {
    private StoredFigure() {}

    public static JsonElement write(Figure figure) {
        if (figure instanceof Crosstab crosstab) {
            return typed("Crosstab", writeCrosstab(crosstab));
        } else if (figure instanceof Diagram diagram) {
            return typed("Diagram", writeDiagram(diagram));
        } else if (figure instanceof Hierarchy hierarchy) {
            return typed("Hierarchy", writeHierarchy(hierarchy));
        } else if (figure instanceof Listing listing) {
            return typed("Listing", writeListing(listing));
        } else if (figure instanceof Matrix matrix) {
            return typed("Matrix", writeMatrix(matrix));
        } else if (figure instanceof NumberLines numberLines) {
            return typed("NumberLines", writeNumberLines(numberLines));
        } else if (figure instanceof Omission omission) {
            return typed("Omission", writeOmission(omission));
        } else if (figure instanceof Tabulation tabulation) {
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

    static Figure read(JsonElement stored) {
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

    private static JsonFields writeCrosstab(Crosstab figure) {
        return new JsonFields().put("title", figure.title()).put("caption", figure.caption());
    }

    private static Crosstab readCrosstab(JsonFields json) {
        return new Crosstab(json.text("title"), json.text("caption"));
    }

    private static JsonFields writeDiagram(Diagram figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .put("sideways", figure.sideways())
                .putObjects("nodes", figure.nodes(), StoredFigure::writeVertex)
                .putObjects("edges", figure.edges(), StoredFigure::writeEdge);
    }

    private static Diagram readDiagram(JsonFields json) {
        return new Diagram(
                json.text("title"),
                json.text("caption"),
                json.flag("sideways"),
                json.objects("nodes", StoredFigure::readVertex),
                json.objects("edges", StoredFigure::readEdge));
    }

    private static JsonFields writeHierarchy(Hierarchy figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .putObjects("roots", figure.roots(), StoredFigure::writeBranch)
                .putObjects("rows", figure.rows(), StoredFigure::writeRow);
    }

    private static Hierarchy readHierarchy(JsonFields json) {
        return new Hierarchy(
                json.text("title"),
                json.text("caption"),
                json.objects("roots", StoredFigure::readBranch),
                json.objects("rows", StoredFigure::readRow));
    }

    private static JsonFields writeListing(Listing figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .put("code", figure.code())
                .putArray("lines", figure.lines(), StoredFigure::writeCells);
    }

    private static Listing readListing(JsonFields json) {
        return new Listing(
                json.text("title"),
                json.text("caption"),
                json.flag("code"),
                json.elements("lines", StoredFigure::readCells));
    }

    private static JsonFields writeMatrix(Matrix figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .put("kind", figure.kind());
    }

    private static Matrix readMatrix(JsonFields json) {
        return new Matrix(json.text("title"), json.text("caption"), json.text("kind"));
    }

    private static JsonFields writeNumberLines(NumberLines figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .putObjects("lines", figure.lines(), StoredFigure::writeLine);
    }

    private static NumberLines readNumberLines(JsonFields json) {
        return new NumberLines(json.text("title"), json.text("caption"), json.objects("lines", StoredFigure::readLine));
    }

    private static JsonFields writeOmission(Omission figure) {
        return new JsonFields().put("title", figure.title()).put("caption", figure.caption());
    }

    private static Omission readOmission(JsonFields json) {
        return new Omission(json.text("title"), json.text("caption"));
    }

    private static JsonFields writeTabulation(Tabulation figure) {
        return new JsonFields()
                .put("title", figure.title())
                .put("caption", figure.caption())
                .putTexts("headings", figure.headings())
                .put("firstOutcome", figure.firstOutcome())
                .putArray("rows", figure.rows(), StoredFigure::writeCells);
    }

    private static Tabulation readTabulation(JsonFields json) {
        return new Tabulation(
                json.text("title"),
                json.text("caption"),
                json.texts("headings"),
                json.number("firstOutcome"),
                json.elements("rows", StoredFigure::readCells));
    }

    private static JsonFields writeVertex(Diagram.Vertex vertex) {
        return new JsonFields().put("cell", StoredCell.write(vertex.cell())).put("shape", wordOf(vertex.shape()));
    }

    private static Diagram.Vertex readVertex(JsonFields json) {
        return new Diagram.Vertex(
                StoredCell.read(json.object("cell")),
                JsonFields.constant(json.text("shape"), Diagram.Shape.values(), StoredFigure::wordOf));
    }

    private static String wordOf(Diagram.Shape shape) {
        return switch (shape) {
            case BOX -> "BOX";
            case ROUND -> "ROUND";
            case FINAL -> "FINAL";
            case DOT -> "DOT";
        };
    }

    private static JsonFields writeEdge(Diagram.Edge edge) {
        return new JsonFields()
                .put("from", edge.from())
                .put("to", edge.to())
                .put("cell", StoredCell.write(edge.cell()));
    }

    private static Diagram.Edge readEdge(JsonFields json) {
        return new Diagram.Edge(json.number("from"), json.number("to"), StoredCell.read(json.object("cell")));
    }

    private static JsonFields writeBranch(Hierarchy.Branch branch) {
        return new JsonFields()
                .put("cell", StoredCell.write(branch.cell()))
                .putObjects("children", branch.children(), StoredFigure::writeBranch);
    }

    private static Hierarchy.Branch readBranch(JsonFields json) {
        return new Hierarchy.Branch(
                StoredCell.read(json.object("cell")), json.objects("children", StoredFigure::readBranch));
    }

    private static JsonFields writeRow(Hierarchy.Row row) {
        return new JsonFields().put("caseId", row.caseId()).putNumbers("leaves", row.leaves());
    }

    private static Hierarchy.Row readRow(JsonFields json) {
        return new Hierarchy.Row(json.text("caseId"), json.numbers("leaves"));
    }

    private static JsonFields writeLine(NumberLines.Line line) {
        return new JsonFields()
                .put("name", line.name())
                .putObjects("stretches", line.stretches(), StoredFigure::writeStretch)
                .putObjects("others", line.others(), StoredCell::write);
    }

    private static NumberLines.Line readLine(JsonFields json) {
        return new NumberLines.Line(
                json.text("name"),
                json.objects("stretches", StoredFigure::readStretch),
                json.objects("others", StoredCell::read));
    }

    private static JsonFields writeStretch(NumberLines.Stretch stretch) {
        return new JsonFields()
                .put("label", StoredCell.write(stretch.label()))
                .put("valid", stretch.valid())
                .putObjects("points", stretch.points(), StoredCell::write);
    }

    private static NumberLines.Stretch readStretch(JsonFields json) {
        return new NumberLines.Stretch(
                StoredCell.read(json.object("label")), json.flag("valid"), json.objects("points", StoredCell::read));
    }

    private static JsonElement writeCells(List<Cell> cells) {
        return JsonFields.array(cells, cell -> StoredCell.write(cell).json());
    }

    private static List<Cell> readCells(JsonElement array) {
        return JsonFields.list(array, cell -> StoredCell.read(JsonFields.of(cell)));
    }
}
