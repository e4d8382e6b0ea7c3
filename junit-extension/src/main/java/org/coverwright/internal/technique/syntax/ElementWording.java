package org.coverwright.internal.technique.syntax;

import java.util.List;
import org.coverwright.internal.util.DisplayText;

/** Writes an element briefly, for the names of cases and of coverage items. */
final class ElementWording {
    private static final int LENGTH = 32;

    private final StringBuilder text = new StringBuilder();

    private ElementWording() {}

    static String of(GrammarElement element) {
        var wording = new ElementWording();
        wording.write(element, false);
        return DisplayText.cap(wording.text.toString(), LENGTH);
    }

    private void write(GrammarElement element, boolean nested) {
        if (text.length() > LENGTH) {
            return;
        }
        if (element instanceof GrammarElement.CharacterClass characters) {
            text.append(characters.label());
        } else if (element instanceof GrammarElement.Literal literal) {
            text.append(DisplayText.literal(literal.text()));
        } else if (element instanceof GrammarElement.RuleReference reference) {
            text.append(reference.rule());
        } else if (element instanceof GrammarElement.Lookaround lookaround) {
            text.append(lookaround.label());
        } else if (element instanceof GrammarElement.Prose prose) {
            text.append(prose.text());
        } else if (element instanceof GrammarElement.Repetition repetition) {
            repetition(repetition);
        } else {
            String between = element instanceof GrammarElement.Sequence
                    ? " "
                    : element instanceof GrammarElement.Choice ? " / " : " - ";
            text.append(nested ? "(" : "");
            List<GrammarElement> children = element.children();
            for (int i = 0; i < children.size() && text.length() <= LENGTH; i++) {
                text.append(i == 0 ? "" : between);
                write(children.get(i), true);
            }
            text.append(nested ? ")" : "");
        }
    }

    private static String count(int count) {
        return count == GrammarElement.Repetition.HUGE ? "..." : String.valueOf(count);
    }

    private void repetition(GrammarElement.Repetition repetition) {
        int least = repetition.least();
        int most = repetition.most();
        if (least == 0 && most == 1) {
            text.append('[');
            write(repetition.body(), false);
            text.append(']');
            return;
        }
        text.append(least > 0 || most == 0 ? count(least) : "");
        if (least != most) {
            text.append('*').append(most == GrammarElement.Repetition.UNBOUNDED ? "" : count(most));
        }
        write(repetition.body(), true);
    }
}
