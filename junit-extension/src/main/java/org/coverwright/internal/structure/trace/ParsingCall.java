package org.coverwright.internal.structure.trace;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.structure.model.CodeRelation;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** The JDK's calls that test a text against a format: those of regular expressions, and the parsers of common types. */
final class ParsingCall {
    private static final String WHOLE = "-?[0-9]{1,9}";
    private static final String DECIMAL = "-?[0-9]{1,9}(\\.[0-9]{1,4})?";
    private static final String MONTH = "[12][0-9]{3}-(0[1-9]|1[0-2])";
    private static final String DATE = MONTH + "-(0[1-9]|1[0-9]|2[0-8])";
    private static final String TIME = "([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]";
    private static final String INSTANT = DATE + "T" + TIME + "Z";
    private static final Set<String> PARSERS = Set.of("valueOf", "<init>", "fromString", "decode");

    /** For each type, the usual texts that its parsers take. They need not be all. */
    private static final Map<String, String> FORMATS = Map.ofEntries(
            Map.entry("java/lang/Byte", "-?[0-9]{1,2}"),
            Map.entry("java/lang/Short", "-?[0-9]{1,4}"),
            Map.entry("java/lang/Integer", WHOLE),
            Map.entry("java/lang/Long", WHOLE),
            Map.entry("java/math/BigInteger", WHOLE),
            Map.entry("java/lang/Float", DECIMAL),
            Map.entry("java/lang/Double", DECIMAL),
            Map.entry("java/math/BigDecimal", DECIMAL),
            Map.entry("java/lang/Boolean", "true"),
            Map.entry("java/time/YearMonth", MONTH),
            Map.entry("java/time/LocalDate", DATE),
            Map.entry("java/time/LocalTime", TIME),
            Map.entry("java/time/LocalDateTime", DATE + "T" + TIME),
            Map.entry("java/time/Instant", INSTANT),
            Map.entry("java/time/OffsetDateTime", INSTANT),
            Map.entry("java/time/ZonedDateTime", INSTANT),
            Map.entry("java/time/Duration", "PT[0-9]{1,3}[HMS]"),
            Map.entry("java/time/Period", "P[0-9]{1,3}[YMD]"),
            Map.entry("java/util/UUID", "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"));

    private ParsingCall() {}

    static Optional<ComparingCall> of(MethodInsnNode call) {
        if (!call.owner.startsWith("java/")) {
            return Optional.empty();
        }
        List<Type> two = List.of(ComparingCall.OBJECT, ComparingCall.OBJECT);
        return switch (call.owner + "." + call.name) {
            case "java/lang/String.matches" ->
                Optional.of(new ComparingCall(CodeRelation.MATCHES, two, List.of(0, 1), null));
            case "java/util/regex/Pattern.matches", "java/util/regex/Pattern.matcher", "java/lang/Enum.valueOf" ->
                Optional.of(new ComparingCall(CodeRelation.MATCHES, two, List.of(1, 0), null));
            default ->
                Optional.ofNullable(FORMATS.get(call.owner))
                        .filter(format -> call.name.startsWith("parse") || PARSERS.contains(call.name))
                        .filter(format -> call.desc.startsWith("(Ljava/lang/String;)")
                                || call.desc.startsWith("(Ljava/lang/CharSequence;)"))
                        .map(format -> new ComparingCall(
                                CodeRelation.MATCHES, List.of(ComparingCall.OBJECT), List.of(0), format));
        };
    }
}
