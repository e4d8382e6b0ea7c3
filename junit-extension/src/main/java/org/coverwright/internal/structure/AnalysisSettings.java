package org.coverwright.internal.structure;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/**
 * Where the structural analysis finds source files, and where it caches its plans.
 *
 * @param sourceRoots the folders to search, in order
 */
public record AnalysisSettings(List<Path> sourceRoots, Charset encoding, Path cache) {}
