package org.coverwright;

/**
 * What makes a case invalid, from {@link TestCase#violation}.
 *
 * <pre>{@code
 * record Line(@Min(1) int qty) {}
 * record Order(List<@Valid Line> lines) {}
 *
 * @Boundaries
 * void rejects(Order order, TestCase testCase) {
 *     testCase.violation().ifPresent(violation -> assertTrue(violation.path().startsWith("lines[")));
 * }
 * }</pre>
 *
 * @param path where it lies, as Hibernate Validator writes a property path: {@code lines[2].qty}, {@code tags[0].<list
 *     element>}, {@code stock[pen].<map value>}. It starts within a parameter that is an object, and is empty for a rule
 *     over that whole object or over several parameters. For any other parameter it starts with the parameter's name.
 * @param rule the simple name of the annotation that is broken, such as {@code Min} or {@code Range}; or the text of a {@link
 *     ValidWhen}
 * @since 0.2.0
 */
public record Violation(String path, String rule) {}
