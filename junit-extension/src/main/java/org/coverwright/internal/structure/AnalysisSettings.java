package org.coverwright.internal.structure;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/**
 * Where an analysis finds sources and keeps its results.
 *
 * @param sourceRoots in the order in which to look
 */
public record AnalysisSettings(List<Path> sourceRoots, Charset encoding, Path cache) {}
