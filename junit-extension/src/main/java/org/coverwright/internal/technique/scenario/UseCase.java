package org.coverwright.internal.technique.scenario;

import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.ModelLocation;

/**
 * A use case in Cockburn's form. Every step that an extension, an ending or a variation names exists.
 *
 * @param variations by the number of their step
 * @param warnings about text that the parser skipped, and that may be part of the model
 * @param unread the numbered lines that are in no flow, and in no field such as the preconditions
 */
public record UseCase(
        ModelLocation place,
        List<FlowStep> main,
        List<FlowExtension> extensions,
        Map<String, List<String>> variations,
        List<String> warnings,
        List<String> unread) {

    public record FlowStep(String id, String text) {}

    /**
     * @param guard the condition in brackets on the extension's line, or empty
     * @param anchors the steps in whose place the extension can come
     */
    public record FlowExtension(
            String id,
            String text,
            String guard,
            List<String> anchors,
            List<FlowStep> steps,
            FlowEnding ending,
            ModelLocation place) {

        /** The id and the condition, without the words on how it is handled, as in {@code 2a Wrong PIN}. */
        String title() {
            return (id + " " + text.split("[:;]|\\.(?:\\s|$)", 2)[0]).strip();
        }
    }

    /** How an extension ends. The step is where the flow resumes, for {@link EndingKind#AT_STEP}. */
    public record FlowEnding(EndingKind kind, String step) {
        public enum EndingKind {
            AT_STEP,
            SAME_STEP,
            NEXT_STEP,
            SUCCESS,
            FAILURE
        }
    }
}
