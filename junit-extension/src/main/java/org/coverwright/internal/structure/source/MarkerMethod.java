package org.coverwright.internal.structure.source;

/** The methods that marked source calls. Each takes a string constant last: a mark's number, then any constants. */
public enum MarkerMethod {
    AT,
    /** Taken to return true. */
    YES,
    /** Taken to return false. */
    NO,
    /** Taken to return the boolean that it is given. */
    VALUE;

    public static final String OWNER = "$coverwright/Markers";
    static final String SOURCE = """
            package $coverwright;
            public class Markers {
                public static native void AT(String mark);
                public static native boolean YES(String mark);
                public static native boolean NO(String mark);
                public static native boolean VALUE(boolean value, String mark);
            }
            """;

    /** A call up to its opening parenthesis. */
    String opening() {
        return OWNER.replace('/', '.') + "." + name() + "(";
    }
}
