package org.coverwright.internal.structure.source;

import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.structure.model.ExcludedCode;

/**
 * A source file with marker calls added. Every line keeps its number.
 *
 * @param marks indexed by the numbers that the marker calls pass
 * @param variables the local variables that data-flow analysis must treat specially
 * @param exclusions what the source asks to leave out
 * @param excludedLines the lines of the code that is left out
 */
public record MarkedSource(
        String text,
        List<SourceMark> marks,
        List<ExemptVariable> variables,
        List<ExcludedCode> exclusions,
        BitSet excludedLines) {

    /** What follows the parameter's name in the message of a null check that Lombok adds. */
    public static final String NULL_CHECK_MESSAGE = " is marked non-null but is null";

    public boolean has(String variable, int line, ExemptionReason role) {
        return variables.stream().anyMatch(each -> each.role == role && each.is(variable, line));
    }

    /** Why a local variable may rightly have no use in the bytecode. */
    public enum ExemptionReason {
        CONSTANT,
        RESOURCE,
        /** Lombok adds the code that closes it. */
        CLEANED_UP,
        DEMANDED_BY_SYNTAX
    }

    public record ExemptVariable(String name, int firstLine, int lastLine, ExemptionReason role) {

        public boolean is(String variable, int line) {
            return name.equals(variable) && firstLine <= line && line <= lastLine;
        }
    }
}
