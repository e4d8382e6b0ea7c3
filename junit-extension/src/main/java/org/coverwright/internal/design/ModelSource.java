package org.coverwright.internal.design;

/** The text of a model and where it came from: an annotation's attribute or a file. */
public record ModelSource(String text, ModelLocation place) {}
