/**
 * Everything that a test names: the technique annotations, the annotations that describe parameters, and the values
 * that a test is given. Whatever lies under {@code org.coverwright.internal} may change in any release.
 *
 * <h2>Techniques</h2>
 *
 * <ul>
 *   <li>Quantities and classes: {@link org.coverwright.Boundaries}, {@link org.coverwright.Partitions}
 *   <li>Options: {@link org.coverwright.Pairwise}, {@link org.coverwright.AllCombinations}, {@link
 *       org.coverwright.EachChoice}, {@link org.coverwright.BaseChoice}, {@link org.coverwright.ClassificationTree}
 *   <li>Rules: {@link org.coverwright.DecisionTable}, {@link org.coverwright.CauseEffect}
 *   <li>Behaviour: {@link org.coverwright.StateTransitions}, {@link org.coverwright.Scenarios}
 *   <li>Texts and awkward input: {@link org.coverwright.Syntax}, {@link org.coverwright.ErrorGuessing}, {@link
 *       org.coverwright.RandomCases}
 * </ul>
 *
 * <p>{@link org.coverwright.Range#value} describes how sets are written, and {@link org.coverwright.Constraint#value}
 * expressions.
 *
 * <h2>Conventions</h2>
 *
 * <p>These rules hold throughout, unless a type says otherwise.
 *
 * <ul>
 *   <li><b>Null.</b> No method takes or returns null. A test's parameter gets null only where its declaration asks for
 *       it, as by {@link org.coverwright.Values#withNull}, or where its technique says so.
 *   <li><b>Blank.</b> A text attribute that defaults to {@code ""} counts as left out when it is empty or blank. A
 *       {@code regex} is the exception, since a space is a pattern. Where there is no default, a blank is an error.
 *   <li><b>Files</b> are looked for beside the test class, then from the class path's root, then as a path. Text is
 *       read as UTF-8.
 *   <li><b>Names</b> in a model bind to parameters without regard to case, spaces, {@code _} and {@code -}.
 *   <li><b>A fault in a model</b> fails its own method only, with the place and a remedy.
 *   <li><b>Interfaces</b> are for Coverwright to implement, and may gain methods. Only {@link
 *       org.coverwright.OrderedType} and {@link org.coverwright.Machine} are for you to extend.
 * </ul>
 */
@NullMarked
package org.coverwright;

import org.jspecify.annotations.NullMarked;
