package org.coverwright.internal.syntax;

import java.util.List;
import org.coverwright.internal.design.Text;

/** Writes an element briefly, for the names of cases and of coverage items. */
final class Wording {
    private static final int LENGTH = 32;

    private final StringBuilder text = new StringBuilder();

    private Wording() {}

    static String of(Element element) {
        var wording = new Wording();
        wording.write(element, false);
        return Text.cap(wording.text.toString(), LENGTH);
    }

    private void write(Element element, boolean nested) {
        if (text.length() > LENGTH) {
            return;
        }
        if (element instanceof Element.Characters characters) {
            text.append(characters.label());
        } else if (element instanceof Element.Literal literal) {
            text.append(Text.literal(literal.text()));
        } else if (element instanceof Element.Reference reference) {
            text.append(reference.rule());
        } else if (element instanceof Element.Lookaround lookaround) {
            text.append(lookaround.label());
        } else if (element instanceof Element.Prose prose) {
            text.append(prose.text());
        } else if (element instanceof Element.Repetition repetition) {
            repetition(repetition);
        } else {
            String between =
                    element instanceof Element.Sequence ? " " : element instanceof Element.Choice ? " / " : " - ";
            text.append(nested ? "(" : "");
            List<Element> children = element.children();
            for (int i = 0; i < children.size() && text.length() <= LENGTH; i++) {
                text.append(i == 0 ? "" : between);
                write(children.get(i), true);
            }
            text.append(nested ? ")" : "");
        }
    }

    private static String count(int count) {
        return count == Element.Repetition.HUGE ? "..." : String.valueOf(count);
    }

    private void repetition(Element.Repetition repetition) {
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
            text.append('*').append(most == Element.Repetition.UNBOUNDED ? "" : count(most));
        }
        write(repetition.body(), true);
    }
}
