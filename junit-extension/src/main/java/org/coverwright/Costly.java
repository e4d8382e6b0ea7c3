package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an input whose value is expensive to change, such as a database to start. The cases with one value run one after
 * another, and go to as few shards as they can. Of several such inputs, the first changes least often.
 *
 * <pre>{@code
 * @Pairwise
 * void stores(@Costly @Values({"postgres", "oracle"}) String database, Tier tier, boolean gift) { }
 * }</pre>
 *
 * @since 0.2.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.ANNOTATION_TYPE})
public @interface Costly {}
