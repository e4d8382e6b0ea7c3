package org.coverwright.internal.structure;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/**
 * Where the structural analysis finds source files, and where it caches its plans.
 *
 * @param sourceRoots the folders to search first, in order
 * @param compileClassPath what the sources need beyond the tests' class path
 */
public record AnalysisSettings(
        List<Path> sourceRoots, Path workingDirectory, List<Path> compileClassPath, Charset encoding, Path cache) {}
