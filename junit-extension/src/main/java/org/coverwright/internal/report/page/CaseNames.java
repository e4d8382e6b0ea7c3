package org.coverwright.internal.report.page;

import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.PackedNumbers;
import org.coverwright.internal.result.ValueColumn;

/**
 * A method's case names, compressed, since they would otherwise be most of the page. A name that only lists the case's
 * values is left for the script to build in full. Other names are split at commas, and each part is kept once.
 *
 * @param parts for each position in a name, the distinct parts that occur there
 * @param picks for each case, the indexes of its parts as {@link PackedNumbers}, then a space
 */
record CaseNames(List<List<String>> parts, String picks) {
    private static final String COMMA = ", ";
    private static final String CUT = "...";

    static CaseNames of(List<CaseResult> cases, List<ValueColumn> columns) {
        var choices = new int[columns.size()][];
        var labels = new String[columns.size()][];
        for (int i = 0; i < columns.size(); i++) {
            String start = (i == 0 ? "" : COMMA) + columns.get(i).parameter() + "=";
            choices[i] = PackedNumbers.unpack(columns.get(i).picks());
            labels[i] = columns.get(i).labels().stream().map(start::concat).toArray(String[]::new);
        }
        var places = new ArrayList<Map<String, Integer>>();
        var picks = new StringBuilder();
        var values = new StringBuilder();
        for (int index = 0; index < cases.size(); index++) {
            values.setLength(0);
            for (int i = 0; i < labels.length; i++) {
                values.append(labels[i][choices[i][index]]);
            }
            if (!isNamedBy(cases.get(index), values.toString())) {
                split(cases.get(index).name(), places, picks);
            }
            picks.append(' ');
        }
        return new CaseNames(
                places.stream().map(each -> List.copyOf(each.keySet())).toList(), picks.toString());
    }

    JsonFields json() {
        return new JsonFields()
                .putArray("parts", parts, place -> JsonFields.array(place, JsonPrimitive::new))
                .put("picks", picks);
    }

    /** Whether the name is the list of values, or a cut form of it. A cut name may have the case's id added. */
    private static boolean isNamedBy(CaseResult testCase, String values) {
        String name = testCase.name();
        String ending = name.endsWith(CUT) ? CUT : CUT + " #" + testCase.id();
        return name.equals(values)
                || (name.endsWith(ending) && values.regionMatches(0, name, 0, name.length() - ending.length()));
    }

    private static void split(String name, List<Map<String, Integer>> places, StringBuilder picks) {
        int start = 0;
        for (int place = 0; start <= name.length(); place++) {
            int comma = name.indexOf(COMMA, start);
            int end = comma < 0 ? name.length() : comma;
            if (place == places.size()) {
                places.add(new LinkedHashMap<>());
            }
            Map<String, Integer> known = places.get(place);
            PackedNumbers.append(picks, known.computeIfAbsent(name.substring(start, end), part -> known.size()));
            start = end + COMMA.length();
        }
    }
}
