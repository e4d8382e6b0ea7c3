package org.coverwright.internal.parameter;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes an annotation a source of values, such as {@code @Range}, and names its reader. A new source needs only the
 * annotation and its reader: nothing lists them.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.ANNOTATION_TYPE)
public @interface DomainSource {
    Class<? extends DomainReader<?>> value();
}
