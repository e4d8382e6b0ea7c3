package org.coverwright.internal.technique.combination.reader;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PickedFrom;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.ModelFiles;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.NamedInputs;
import org.coverwright.internal.parameter.method.PartDemands;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.method.UnnamedParts;
import org.coverwright.internal.technique.combination.ArrayRequest;
import org.coverwright.internal.technique.combination.PinnedCase;
import org.coverwright.internal.technique.combination.pict.PictModel;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The model of a combinatorial technique: the method's own parameters, or those of a PICT file. */
final class CombinationInputs {
    final ArrayRequest request;
    private final TestMethod method;
    private final boolean invalid;
    private final @Nullable PictModel pict;

    CombinationInputs(TestMethod method, String file, boolean invalid, int strength) {
        this.method = method;
        this.invalid = invalid;
        UnaryOperator<InputModel> wanted = model -> invalid ? model : validPart(model);
        if (file.isBlank()) {
            this.pict = null;
            this.request = ArrayRequest.of(wanted.apply(method.model()), strength);
        } else {
            var receivers = new LinkedHashMap<String, String>();
            var nameable = new NamedInputs(method);
            this.pict = new PictModel(
                    ModelFiles.find(file, method).text(),
                    strength,
                    (name, place) -> nameable.find(name, place).map(slot -> receiver(slot, name, place, receivers)));
            pict.parameters().forEach(column -> requireAgreement(column, nameable));
            this.request = pict.request(wanted.apply(method.modelOver(pict.parameters())));
            requireBound(receivers.keySet(), file);
        }
    }

    /** The model without its invalid values, and with its rules of validity as constraints. */
    private static InputModel validPart(InputModel model) {
        return new InputModel(
                model.place(),
                model.parameters().stream()
                        .map(parameter -> PickedFrom.listing(parameter, validValues(parameter.domain())))
                        .toList(),
                model.rules(),
                List.of());
    }

    /** The valid representatives, with the nominal value first, where base choice looks for it. */
    private static List<Value> validValues(Domain domain) {
        String nominal = domain.nominalValue().key();
        return domain.representatives().stream()
                .filter(Value::valid)
                .sorted(Comparator.comparing(value -> !value.key().equals(nominal)))
                .toList();
    }

    InputModel model() {
        return request.model();
    }

    /**
     * The Java parameter that takes the values of a parameter in the PICT file.
     *
     * @param taken the PICT names bound so far, by the name of their Java parameter
     */
    private static ModelParameter receiver(
            ValueSlot slot, String name, ModelLocation place, Map<String, String> taken) {
        // A component may be production code, whose constraints the file's values must then agree with.
        if (ValueDeclarations.takesWholeValues(slot.element())
                || (slot.isParameter() && ValueDeclarations.isDeclared(slot.element()))) {
            throw slot.place()
                    .error("both its annotation and " + place + " say what its values are", "Remove the annotation.");
        }
        String other = taken.put(slot.name(), name);
        if (other != null) {
            throw place.error(
                    DisplayText.quote(other) + " and " + DisplayText.quote(name) + " both mean " + slot.place(),
                    "Rename one, or read them from TestCase.");
        }
        return slot.with(new Domain.Unrestricted());
    }

    /** Refuses a value that the file marks as valid or invalid against the constraints of its component. */
    private static void requireAgreement(ModelParameter column, NamedInputs nameable) {
        for (ModelParameter declared : nameable.candidates()) {
            if (declared.path().equals(column.path())
                    && ValueDeclarations.isDeclared(nameable.slotOf(declared).element())) {
                for (Value value : column.domain().representatives()) {
                    Optional<Boolean> valid = declared.domain() instanceof Domain.Listed listed
                            ? listed.find(value.sample(), declared.type())
                                    .map(Value::valid)
                                    .or(() ->
                                            Optional.ofNullable(value.sample()).flatMap(listed.others()::admits))
                            : Optional.of(((RangedDomain) declared.domain())
                                    .valueOf(value.sample())
                                    .valid());
                    if (valid.isPresent() && valid.get() != value.valid()) {
                        throw declared.place()
                                .error(
                                        "its constraints " + (value.valid() ? "forbid " : "allow ") + value.label()
                                                + ", which the PICT file has as "
                                                + (value.valid() ? "valid" : "invalid"),
                                        value.valid() ? "Put ~ before the value." : "Remove the ~ before the value.");
                    }
                }
            }
        }
    }

    /**
     * Refuses a Java parameter that the file lacks, if no extension is likely to supply its type: its name is misspelt.
     */
    private void requireBound(Set<String> bound, String file) {
        for (ValueSlot slot : method.signature().inputs()) {
            Class<?> type = slot.type();
            if (slot.isParameter()
                    && !bound.contains(slot.name())
                    && (type.isPrimitive() || type.isEnum() || type == String.class)) {
                throw slot.place()
                        .error(
                                DisplayText.visible(file) + " has no parameter of that name",
                                "Name it as one of: "
                                        + DisplayText.list(model().parameters().stream()
                                                .map(ModelParameter::name)
                                                .toList())
                                        + ".");
            }
        }
    }

    List<PinnedCase> seedRows(String includeFile) {
        if (includeFile.isBlank()) {
            return List.of();
        }
        if (pict == null) {
            throw new ModelLocation("@Pairwise")
                    .error("there is an includeFile and no file", "Name the PICT model, or pin cases with include.");
        }
        return pict.seedRows(ModelFiles.find(includeFile, method).text());
    }

    /** Refuses a file with sub-models, for a technique that has no strength for them to change. */
    void refuseSubModels(String annotation) {
        if (pict != null && pict.hasSubModels()) {
            throw model().place()
                    .error("sub-models have no meaning for " + annotation, "Remove them, or use @Pairwise.");
        }
    }

    Design finish(Design design) {
        return finish(design, request);
    }

    /**
     * Applies what a PICT file adds to a design: aliases, seed rows, warnings and its oracle.
     *
     * @param asked the request with the groups and pinned cases that the annotation adds
     */
    Design finish(Design design, ArrayRequest asked) {
        return pict == null
                ? design
                : UnnamedParts.addedTo(
                        pict.finish(design, asked).withOracle(pict.oracle()),
                        method,
                        pict.parameters(),
                        PartDemands.ofCombinations(invalid));
    }
}
