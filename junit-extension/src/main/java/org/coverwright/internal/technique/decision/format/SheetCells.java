package org.coverwright.internal.technique.decision.format;

import java.util.Map;
import org.coverwright.internal.design.ModelLocation;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * What a sheet says of its cells beyond their text.
 *
 * @param valueless by address, why a cell has no value. That is a fault only if the table uses the cell.
 */
record SheetCells(Map<String, String> valueless) {

    /** @param line from 1 */
    static String address(int line, int column) {
        return new CellAddress(line - 1, column).toString();
    }

    void requireValue(int line, int column, ModelLocation place) {
        String problem = valueless.get(address(line, column));
        if (problem != null) {
            throw place.error(
                    problem, "Open the workbook in a spreadsheet program, let it calculate a value, and save it.");
        }
    }
}
