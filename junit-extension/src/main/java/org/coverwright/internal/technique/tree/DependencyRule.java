package org.coverwright.internal.technique.tree;

import java.util.List;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.expression.Term;

/**
 * A dependency rule, which says which classes may occur together.
 *
 * @param term over variables that are true where the class of the same index in {@code classes} is chosen
 */
public record DependencyRule(String text, ModelLocation place, Term term, List<TreeNode> classes) {}
