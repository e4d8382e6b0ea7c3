/**
 * Reads a test method's annotations into models. Each technique has a reader in a package below this one, which its
 * annotation names.
 */
@NullMarked
package org.coverwright.internal.parameter;

import org.jspecify.annotations.NullMarked;
