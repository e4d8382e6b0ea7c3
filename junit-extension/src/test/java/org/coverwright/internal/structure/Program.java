package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.MethodSelection;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.probe.ProbeData;
import org.coverwright.internal.structure.probe.ProbeRecorder;
import org.coverwright.internal.structure.result.CaseFlags;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ClassResult;
import org.coverwright.internal.structure.result.MeasureFigure;

/** A class that is compiled from text, measured, and called case by case, without JUnit in between. */
final class Program {
    private final Path folder;
    private final String name;
    private final List<CaseFlags> cases = new ArrayList<>();
    private Class<?> type;
    private MeasuredClass subject;

    private Program(Path folder, String name) {
        this.folder = folder;
        this.name = name;
    }

    static Program compile(Path folder, String name, String source, String... options) throws IOException {
        var program = new Program(folder, name);
        program.edit(source);
        var arguments = new ArrayList<>(List.of("-cp", folder.toString(), "-d", folder.toString()));
        arguments.addAll(List.of(options));
        if (!arguments.contains("-processorpath")) {
            arguments.add("-proc:none");
        }
        arguments.add(program.source().toString());
        var messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(status).as("%s", messages).isZero();
        return program;
    }

    Path source() {
        return folder.resolve(name + ".java");
    }

    Program edit(String source) throws IOException {
        Files.writeString(source(), source);
        return this;
    }

    /** Loads it anew, without initialising it. */
    Program load(ClassLoader parent) throws IOException, ClassNotFoundException {
        var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, parent);
        loader.setDefaultAssertionStatus(true);
        type = Class.forName(name, false, loader);
        return this;
    }

    Program measure() throws IOException, ClassNotFoundException {
        return measure(StandardCharsets.UTF_8);
    }

    Program measure(Charset encoding) throws IOException, ClassNotFoundException {
        if (type == null) {
            load(Program.class.getClassLoader());
        }
        var surroundings = new AnalysisSettings(List.of(folder), folder, List.of(), encoding, folder.resolve("cache"));
        subject = MeasuredClasses.measure(List.of(type), surroundings).get(type);
        return this;
    }

    /** Calls a public static method as a case of its own. */
    Object call(String method, Object... arguments) throws ReflectiveOperationException {
        var sheet = new ProbeData();
        Runnable leave = ProbeRecorder.enter(sheet);
        try {
            return Stream.of(type.getMethods())
                    .filter(each -> each.getName().equals(method))
                    .findFirst()
                    .orElseThrow()
                    .invoke(null, arguments);
        } finally {
            leave.run();
            if (subject != null) {
                cases.add(new CaseFlags(
                        "#" + cases.size(),
                        method + Arrays.toString(arguments),
                        "",
                        "",
                        false,
                        flags(List.of(sheet)).stream().boxed().toList()));
            }
        }
    }

    private BitSet flags(List<ProbeData> sheets) {
        return new ProbeDataReader(List.of(subject)).read(sheets).getOrDefault(subject, new BitSet());
    }

    ClassStructure outline() {
        return subject.structure();
    }

    ClassResult result() {
        var recorded = new BitSet();
        cases.forEach(each -> each.flags().forEach(recorded::set));
        StaticInitialisation initialisation = subject.initialisation(recorded);
        BitSet outside = flags(initialisation.probeData());
        outside.or(initialisation.implied());
        return new ClassResult(
                name,
                outline(),
                MethodSelection.WHOLE_CLASS,
                Stream.concat(subject.failures().stream(), initialisation.gaps().stream())
                        .toList(),
                List.copyOf(cases),
                outside.stream().boxed().toList(),
                List.of());
    }

    ClassCoverage coverage() {
        return ClassCoverage.of(List.of(result())).get(0);
    }

    MeasureFigure figure(StructuralMeasure measure) {
        return coverage().figures().stream()
                .filter(each -> each.measure() == measure)
                .findFirst()
                .orElseThrow();
    }

    /** {@code 3/4}. */
    String ratio(StructuralMeasure measure) {
        return figure(measure).covered() + "/" + figure(measure).total();
    }

    List<String> missing(StructuralMeasure measure) {
        return figure(measure).missing().stream()
                .map(MeasureFigure.UncoveredItem::toString)
                .toList();
    }
}
