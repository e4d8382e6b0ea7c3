package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.ItemIndex;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.ListingFigure;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.OmittedFigure;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.util.DisplayText;

/** Lists each parameter's guesses, the valid ones apart from the invalid. */
record GuessSketch(List<ModelParameter> parameters, List<ParameterChoices> parameterChoices, ChoiceCriterion items)
        implements FigureSketch {
    private static final String TITLE = "Guesses";

    /** The description of a guess as a coverage item. */
    static String describe(ModelParameter parameter, String guess) {
        return parameter.name() + " is " + guess;
    }

    @Override
    public List<ModelFigure> draw(UnaryOperator<String> kinds) {
        if (items.size() > ModelFigure.MOST_CELLS) {
            return List.of(OmittedFigure.tooLarge(TITLE, DisplayText.count(items.size()) + " guesses"));
        }
        var index = new ItemIndex(List.of(items), kinds);
        var lines = new ArrayList<List<FigureCell>>();
        for (int i = 0; i < parameters.size(); i++) {
            ModelParameter parameter = parameters.get(i);
            int nameStart = describe(parameter, "").length();
            for (boolean valid : List.of(true, false)) {
                var line =
                        new ArrayList<>(List.of(FigureCell.plain((valid ? "valid " : "invalid ") + parameter.name())));
                for (ValueChoice guess : parameterChoices.get(i).choices()) {
                    if (guess.value().valid() == valid) {
                        String name = guess.description().substring(nameStart);
                        line.add(index.cell(name, items.kind(), ChoiceKey.ofValue(i, guess.value())));
                    }
                }
                if (line.size() > 1) {
                    lines.add(line);
                }
            }
        }
        return List.of(new ListingFigure(TITLE, "Each is tried in at least one case.", false, lines));
    }
}
