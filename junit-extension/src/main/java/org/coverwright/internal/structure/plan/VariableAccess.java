package org.coverwright.internal.structure.plan;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * A definition or a use of a local variable.
 *
 * @param node null for a parameter's definition
 * @param key the same for copies of one piece of source, and for uses that always go together
 */
record VariableAccess(@Nullable AbstractInsnNode node, int slot, String name, int line, Object key) {}
