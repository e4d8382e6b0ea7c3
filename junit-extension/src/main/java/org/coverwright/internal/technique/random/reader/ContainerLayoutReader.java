package org.coverwright.internal.technique.random.reader;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.CollectionEnd;
import org.coverwright.internal.parameter.SlotContent;
import org.coverwright.internal.parameter.ValueAssembler;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.random.ContainerLayout;
import org.coverwright.internal.technique.random.ElementLayout;
import org.jspecify.annotations.Nullable;

/** Finds, for each container among a test's parameters at any depth, which of the model's parameters make up its elements. */
public final class ContainerLayoutReader {
    private final InputModel model;
    private final TestMethod method;
    private final Map<String, Integer> indexByPath = new HashMap<>();

    private ContainerLayoutReader(InputModel model, TestMethod method) {
        this.model = model;
        this.method = method;
        model.parameters().forEach(parameter -> indexByPath.put(parameter.path(), indexByPath.size()));
    }

    public static List<ContainerLayout> read(InputModel model, TestMethod method) {
        var reader = new ContainerLayoutReader(model, method);
        return method.signature().parts().stream()
                .filter(slot -> SizedDomains.isContainer(slot.type()))
                .flatMap(slot -> reader.layoutOf(slot).stream())
                .toList();
    }

    /** Empty where the model has nothing of the container's elements. */
    private Optional<ContainerLayout> layoutOf(ValueSlot container) {
        Integer index = indexByPath.get(container.path());
        List<ElementLayout> first = end(container, CollectionEnd.FIRST);
        List<ElementLayout> last = end(container, CollectionEnd.LAST);
        return index == null
                        || !(model.parameters().get(index).domain() instanceof RangedDomain)
                        || (first.isEmpty() && last.isEmpty())
                ? Optional.empty()
                : Optional.of(new ContainerLayout(index, first, last, position(container)));
    }

    private ContainerLayout.@Nullable PositionParameter position(ValueSlot container) {
        SlotContent content = container.contents().get(0);
        Integer index = indexByPath.get(content.slot().path());
        return content.role() != SlotContent.ContentRole.POSITION || index == null
                ? null
                : new ContainerLayout.PositionParameter(
                        index, ValueLabels.constant(CollectionEnd.FIRST), ValueLabels.constant(CollectionEnd.LAST));
    }

    private List<ElementLayout> end(ValueSlot container, CollectionEnd end) {
        List<ElementLayout> sides = container.contents().stream()
                .filter(content -> content.role() != SlotContent.ContentRole.POSITION && content.end() == end)
                .map(content -> elementOf(content.slot()))
                .toList();
        return sides.stream().allMatch(side -> side.parts().isEmpty()) ? List.of() : sides;
    }

    private ElementLayout elementOf(ValueSlot element) {
        // A bracket after the element's own path is that of a further container's element.
        List<String> paths = element.parts()
                .map(ValueSlot::path)
                .filter(path -> indexByPath.containsKey(path)
                        && path.indexOf('[', element.path().length()) < 0)
                .toList();
        return new ElementLayout(
                element.path(),
                paths.stream()
                        .map(path -> requireNonNull(indexByPath.get(path)))
                        .toList(),
                instances -> new ValueAssembler(
                                part -> {
                                    int at = paths.indexOf(part.path());
                                    return at < 0 ? Value.ABSENT : instances.get(at);
                                },
                                method::ordinaryFor)
                        .assemble(element));
    }
}
