package org.coverwright.internal.design;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.coverwright.internal.util.DisplayText;

/** Looks up a name from a model: exactly, or else without regard to case, spaces, {@code _} and {@code -}. */
public final class NameMatcher<T> {
    private final Map<String, T> exact = new LinkedHashMap<>();
    private final Map<String, List<String>> loose = new HashMap<>();

    public NameMatcher(Collection<? extends T> things, Function<? super T, String> nameOf) {
        for (T thing : things) {
            String name = nameOf.apply(thing);
            exact.put(name, thing);
            loose.computeIfAbsent(fold(name), key -> new ArrayList<>()).add(name);
        }
    }

    /** Knows each item whose name is a path, such as {@code billTo.city}, by its last name, if no other has that too. */
    public static <T> NameMatcher<T> byLastName(List<T> items, Function<T, String> pathOf) {
        Function<T, String> last =
                item -> pathOf.apply(item).substring(pathOf.apply(item).lastIndexOf('.') + 1);
        List<T> nested = items.stream()
                .filter(item ->
                        pathOf.apply(item).contains(".") && !pathOf.apply(item).contains("["))
                .toList();
        Map<String, Long> uses = nested.stream().collect(Collectors.groupingBy(last, Collectors.counting()));
        return new NameMatcher<>(
                nested.stream()
                        .filter(item -> uses.getOrDefault(last.apply(item), 0L) == 1)
                        .toList(),
                last);
    }

    /** The form in which two spellings of one name are equal. */
    public static String fold(String name) {
        var folded = new StringBuilder();
        for (int at = 0; at < name.length(); at = name.offsetByCodePoints(at, 1)) {
            int point = name.codePointAt(at);
            if (point != '_' && point != '-' && !Character.isWhitespace(point) && !Character.isSpaceChar(point)) {
                folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(point)));
            }
        }
        return folded.toString();
    }

    /** What the name means, if anything. A name that fits several things equally well is an error. */
    public Optional<T> find(String name, ModelLocation place) {
        T thing = exact.get(name);
        if (thing != null) {
            return Optional.of(thing);
        }
        List<String> fits = loose.getOrDefault(fold(name), List.of());
        if (fits.size() > 1) {
            throw place.error(
                    DisplayText.quote(name) + " could mean " + String.join(" or ", fits), "Spell it exactly.");
        }
        return fits.stream().findFirst().map(exact::get);
    }

    /** @param noun what is looked for, for the message: {@code "parameter"}, {@code "constant of Tier"} */
    public T require(String name, String noun, ModelLocation place) {
        return find(name, place)
                .orElseThrow(() -> place.error(
                        "there is no " + noun + " named " + DisplayText.quote(name),
                        exact.isEmpty()
                                ? "Declare it, or remove the name."
                                : "Use one of: " + DisplayText.list(all()) + "."));
    }

    public Set<String> all() {
        return Collections.unmodifiableSet(exact.keySet());
    }
}
