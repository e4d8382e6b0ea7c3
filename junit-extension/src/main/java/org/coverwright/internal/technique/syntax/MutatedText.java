package org.coverwright.internal.technique.syntax;

import java.util.List;
import org.coverwright.Syntax.Mutation;

/**
 * A sentence with one mutation. It may still be in the language.
 *
 * @param site identifies the mutation; the same mutation of several sentences has the same site
 * @param name describes the mutation and its rule
 * @param rules the rule that it is in, and those that the mutated elements refer to
 * @param essential false if it only repeats a mutation with different text around it
 */
record MutatedText(String text, Mutation mutation, String site, String name, List<String> rules, boolean essential) {}
