package org.coverwright.internal.structure.source;

import java.util.List;

/**
 * A source file with marker calls added. Every line keeps its number.
 *
 * @param marks indexed by the numbers that the marker calls pass
 * @param variables the local variables that data-flow analysis must treat specially
 */
public record MarkedSource(String text, List<SourceMark> marks, List<ExemptVariable> variables) {

    public boolean has(String variable, int line, ExemptionReason role) {
        return variables.stream().anyMatch(each -> each.role == role && each.is(variable, line));
    }

    /** Why a local variable may rightly have no use in the bytecode. */
    public enum ExemptionReason {
        CONSTANT,
        RESOURCE,
        DEMANDED_BY_SYNTAX
    }

    public record ExemptVariable(String name, int firstLine, int lastLine, ExemptionReason role) {

        public boolean is(String variable, int line) {
            return name.equals(variable) && firstLine <= line && line <= lastLine;
        }
    }
}
