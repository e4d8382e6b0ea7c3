package org.coverwright.internal.structure.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How a batch of sources is compiled.
 *
 * @param release the version of Java that the classes were compiled for
 * @param lombok the jar of Lombok, if it is to run
 */
public record CompilerOptions(List<Path> classPath, int release, boolean preview, Optional<Path> lombok) {

    List<String> arguments() {
        String level = String.valueOf(release);
        var arguments = new ArrayList<>(List.of("-g", "-implicit:none", "-nowarn", "-Xlint:none"));
        arguments.addAll(List.of("-Xmaxerrs", "100000", "-source", level, "-target", level));
        if (lombok.isEmpty()) {
            arguments.add("-proc:none");
        }
        if (preview) {
            arguments.add("--enable-preview");
        }
        return arguments;
    }
}
