package org.coverwright.internal.technique.state.event;

/**
 * An event with its data, sent in a flat state with these variables.
 *
 * @param refused whether it causes no transition there
 */
public record TriedStep(int state, Object variables, EventData data, boolean refused) {}
