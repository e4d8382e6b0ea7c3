package org.coverwright.internal.technique.syntax;

import java.util.List;
import org.coverwright.Syntax.Mutation;

/**
 * A sentence with one mutation. It may still be in the language.
 *
 * @param site what tells this mutation from every other; the same mutation of several sentences has one site
 * @param name which mutation of which rule
 * @param rules the rule that it is in, and those that the mutated elements refer to
 * @param essential false if it only repeats a mutation in other company
 */
record MutatedText(String text, Mutation mutation, String site, String name, List<String> rules, boolean essential) {}
