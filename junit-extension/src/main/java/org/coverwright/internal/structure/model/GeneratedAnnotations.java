package org.coverwright.internal.structure.model;

/** Recognises the annotations that mark generated code, by the convention that JaCoCo made common. */
public final class GeneratedAnnotations {
    private GeneratedAnnotations() {}

    /** JPA's and Hibernate's annotations of such names speak of a column's value, and not of the code. */
    public static boolean marksGeneratedCode(String qualifiedName) {
        return qualifiedName
                        .substring(Math.max(qualifiedName.lastIndexOf('.'), qualifiedName.lastIndexOf('$')) + 1)
                        .contains("Generated")
                && !qualifiedName.contains("GeneratedValue")
                && !qualifiedName.startsWith("org.hibernate.");
    }
}
