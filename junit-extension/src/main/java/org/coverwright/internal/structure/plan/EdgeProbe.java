package org.coverwright.internal.structure.plan;

/**
 * One step of recording, which runs whenever control takes an edge. It works on the method's array of flags and its int
 * registers.
 *
 * @param from the position of the instruction that the edge leaves, or {@link #ENTRY}
 */
public record EdgeProbe(int from, int branch, ProbeAction action, int register, int operand) {
    public static final int ENTRY = -1;

    public enum ProbeAction {
        /** {@code flags[operand] = 1}. */
        FLAG,
        /** {@code flags[register + operand] = 1}. */
        FLAG_AT,
        /** {@code register = operand}. */
        SET,
        /** {@code register} takes the value of the register {@code operand}. */
        COPY,
        /** {@code register += operand}. */
        ADD,
        /** {@code register += operand} if the boolean on top of the stack is true. */
        ADD_IF
    }

    EdgeProbe on(int instruction, int itsBranch) {
        return new EdgeProbe(instruction, itsBranch, action, register, operand);
    }
}
