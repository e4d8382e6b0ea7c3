package org.coverwright.internal.structure.source;

import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.structure.model.CodeDecision;

/** The piece of source that a marker call stands for. */
public sealed interface SourceMark {

    /**
     * @param lastLine the last line of a declaration or expression statement; otherwise the same as {@code line}
     * @param atEntry true for a constructor's {@code this(...)} or {@code super(...)}, which no marker may precede
     */
    record StatementStart(int line, int lastLine, String text, boolean atEntry) implements SourceMark {}

    /** The start of a method or lambda that the source declares. */
    record BodyStart(int line, boolean lambda) implements SourceMark {}

    /** A mark with no item of its own, which separates the code of different statements. */
    record StatementDivider() implements SourceMark {}

    /** The start of the body of an enhanced {@code for}. */
    record LoopBodyStart(int line, String text) implements SourceMark {}

    /**
     * The start of an arm of a switch.
     *
     * @param fallenInto whether control may fall through from the previous arm
     */
    record ArmStart(MarkedSwitch selection, int index, boolean fallenInto) implements SourceMark {}

    /**
     * The end of a condition.
     *
     * @param reads the names of the local variables that the condition reads, once for each read
     */
    record ConditionEnd(MarkedDecision test, int index, ConditionShape shape, List<String> reads)
            implements SourceMark {}

    /** How a condition's outcome shows in the bytecode, and so which markers it has. */
    enum ConditionShape {
        /** A marker on each of the two ways out. */
        JUMP,
        /** A marker on the true branch only: one on the false branch would end the pattern variables' scope. */
        PATTERN,
        /** As {@link #PATTERN}, with a way out for each component that may not match. */
        RECORD_PATTERN,
        /** A marker that takes the value from the stack. */
        VALUE
    }

    /**
     * A boolean decision. Its id is unique in the file.
     *
     * @param negated the conditions whose text starts with a {@code !}; the formula and the markers have them without it
     */
    record MarkedDecision(
            int id,
            int line,
            String text,
            DecisionFormula formula,
            List<CodeDecision.CodeCondition> conditions,
            BitSet negated,
            ConditionCoupling coupling) {}

    /**
     * A switch. Its id is unique in the file.
     *
     * @param open whether the switch can end with no arm taken; that outcome is then the last of {@code arms}
     */
    record MarkedSwitch(int id, String text, List<ArmLabel> arms, boolean open, List<String> reads) {}

    record ArmLabel(int line, String text, boolean excluded) {}
}
