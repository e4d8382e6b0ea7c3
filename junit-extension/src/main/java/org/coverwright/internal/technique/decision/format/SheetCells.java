package org.coverwright.internal.technique.decision.format;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;
import org.dhatim.fastexcel.reader.CellAddress;

/** What keeps the cells of a sheet from being read as their text. That is a fault only if the table uses the cell. */
final class SheetCells {

    private record CellFault(String problem, String remedy) {}

    private final Map<String, CellFault> faults = new HashMap<>();
    private final Map<String, String> numberFormats = new HashMap<>();

    /** @param line from 1 */
    static String address(int line, int column) {
        return new CellAddress(line - 1, column).toString();
    }

    void noteFault(String address, String problem, String remedy) {
        faults.put(address, new CellFault(problem, remedy));
    }

    /** Notes a number that its format may show with other characters, as {@code 00000} shows 1067. */
    void noteFormat(String address, String code) {
        numberFormats.put(address, code);
    }

    /** @param asText whether the cell's characters count, and not its value */
    void requireReadable(String address, BooleanSupplier asText, ModelLocation place) {
        CellFault fault = faults.get(address);
        if (fault != null) {
            throw place.error(fault.problem(), fault.remedy());
        }
        String code = numberFormats.get(address);
        if (code != null && asText.getAsBoolean()) {
            throw place.error(
                    "the parameter is a text, and the cell is a number that is shown in the format "
                            + DisplayText.quote(code),
                    "Format the cell as text, and type it again as it should be read.");
        }
    }
}
