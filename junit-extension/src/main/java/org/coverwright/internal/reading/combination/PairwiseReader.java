package org.coverwright.internal.reading.combination;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.coverwright.Pairwise;
import org.coverwright.internal.combination.Combinations;
import org.coverwright.internal.combination.Group;
import org.coverwright.internal.combination.Pin;
import org.coverwright.internal.combination.Request;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Limits;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.logic.Scope;
import org.coverwright.internal.reading.TestMethod;

/** Reads {@link Pairwise}. */
public final class PairwiseReader implements CombiningReader<Pairwise> {

    private static final Place PLACE = new Place("@Pairwise");

    @Override
    public Inputs inputs(Pairwise annotation, TestMethod method, int strength) {
        return new Inputs(method, annotation.file(), annotation.invalid(), strength);
    }

    @Override
    public Design design(Pairwise annotation, TestMethod method, Options options) {
        int strength = Math.max(checked(annotation.strength(), PLACE), options.strength());
        Inputs inputs = inputs(annotation, method, strength);
        var scope = new Scope(inputs.model().parameters());
        var groups = new ArrayList<Group>();
        for (Pairwise.Group group : annotation.groups()) {
            groups.add(group(group, scope));
        }
        var pins = new ArrayList<Pin>();
        for (String text : annotation.include()) {
            if (text.isBlank()) {
                throw PLACE.then("include").error("a case is empty", "Write name=value, or remove it.");
            }
            pins.add(PinReader.read(text, scope, PLACE.then("include"), annotation.invalid()));
        }
        pins.addAll(inputs.seedRows(annotation.includeFile()));
        Request request = inputs.request.with(groups, pins);
        return inputs.finish(Combinations.design(request, options), request);
    }

    private static int checked(int strength, Place place) {
        if (strength < 1 || strength > Limits.STRENGTH) {
            throw place.error(
                    "the strength is " + strength, "Use one from 1 to " + Limits.STRENGTH + ", or @AllCombinations.");
        }
        return strength;
    }

    private static Group group(Pairwise.Group annotation, Scope scope) {
        Place place = PLACE.then("group " + Text.quote(String.join(", ", annotation.value())));
        var members = new TreeSet<Integer>();
        for (String name : annotation.value()) {
            List<Integer> components = IntStream.range(0, scope.parameters().size())
                    .filter(index -> scope.parameters().get(index).path().startsWith(name + "."))
                    .boxed()
                    .toList();
            members.addAll(components.isEmpty() ? List.of(scope.require(name, place)) : components);
        }
        if (checked(annotation.strength(), place) > members.size()) {
            throw place.error(
                    "the strength is " + annotation.strength() + ", and the group has "
                            + Text.count(members.size(), "parameter"),
                    "Name more parameters, or lower the group's strength.");
        }
        return new Group(List.copyOf(members), annotation.strength());
    }
}
