package org.coverwright.internal.report.stored;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.TupleGrid;
import org.coverwright.internal.result.CaseItemLinks;
import org.coverwright.internal.result.PageDetail;
import org.coverwright.internal.result.ValueColumn;

/** The stored form of a {@link PageDetail}. The page's script reads columns and grids in this form too. */
public final class StoredDetail {
    private StoredDetail() {}

    static JsonFields write(PageDetail detail) {
        return new JsonFields()
                .put("rerun", detail.rerun())
                .putArray("figures", detail.figures(), StoredFigure::write)
                .putObjects("columns", detail.columns(), StoredDetail::writeStoredColumn)
                .putObjects("otherColumns", detail.otherColumns(), StoredDetail::writeStoredColumn)
                .putObjects("links", detail.links(), StoredDetail::writeLinks);
    }

    static PageDetail read(JsonFields json) {
        return new PageDetail(
                json.text("rerun"),
                json.elements("figures", StoredFigure::read),
                json.objects("columns", StoredDetail::readColumn),
                json.has("otherColumns") ? json.objects("otherColumns", StoredDetail::readColumn) : List.of(),
                json.objects("links", StoredDetail::readLinks));
    }

    public static JsonFields writeColumn(ValueColumn column) {
        return new JsonFields()
                .put("parameter", column.parameter())
                .putTexts("labels", column.labels())
                .put("picks", column.picks())
                .put("absent", column.absent())
                .putNumbers("invalid", column.invalid());
    }

    private static JsonFields writeStoredColumn(ValueColumn column) {
        return writeColumn(column).putByIndex("uncut", column.uncut(), JsonPrimitive::new);
    }

    private static ValueColumn readColumn(JsonFields json) {
        return new ValueColumn(
                json.text("parameter"),
                json.texts("labels"),
                json.text("picks"),
                json.number("absent"),
                json.has("invalid") ? json.numbers("invalid") : List.of(),
                json.has("uncut") ? json.byIndex("uncut", JsonElement::getAsString) : Map.of());
    }

    private static JsonFields writeLinks(CaseItemLinks links) {
        return new JsonFields()
                .putTexts("planned", links.planned())
                .put("grid", links.grid() == null ? null : writeGrid(links.grid()))
                .put("ran", links.ran())
                .putByIndex("departures", links.departures(), StoredDetail::writeDeparture)
                .putTexts("descriptions", links.descriptions());
    }

    private static CaseItemLinks readLinks(JsonFields json) {
        return new CaseItemLinks(
                json.texts("planned"),
                json.has("grid") ? readGrid(json.object("grid")) : null,
                json.bits("ran"),
                json.byIndex("departures", StoredDetail::readDeparture),
                json.texts("descriptions"));
    }

    public static JsonFields writeGrid(CaseItemLinks.PackedGrid grid) {
        return new JsonFields()
                .putObjects("axes", grid.axes(), StoredDetail::writeAxis)
                .put("width", grid.width())
                .put("sets", grid.sets())
                .put("infeasible", grid.infeasible());
    }

    private static CaseItemLinks.PackedGrid readGrid(JsonFields json) {
        return new CaseItemLinks.PackedGrid(
                json.objects("axes", StoredDetail::readAxis),
                json.number("width"),
                json.text("sets"),
                json.text("infeasible"));
    }

    private static JsonFields writeAxis(TupleGrid.GridAxis axis) {
        return new JsonFields().put("name", axis.name()).putTexts("values", axis.values());
    }

    private static TupleGrid.GridAxis readAxis(JsonFields json) {
        return new TupleGrid.GridAxis(json.text("name"), json.texts("values"));
    }

    private static JsonElement writeDeparture(CaseItemLinks.PlanDeparture departure) {
        return new JsonFields()
                .put("planned", departure.planned())
                .put("exercised", departure.exercised())
                .json();
    }

    private static CaseItemLinks.PlanDeparture readDeparture(JsonElement stored) {
        JsonFields json = JsonFields.of(stored);
        return new CaseItemLinks.PlanDeparture(json.text("planned"), json.text("exercised"));
    }
}
