package org.coverwright.internal.structure.source;

/** The methods that marked source calls. The last argument is a string: a mark's number, then any constants. */
public enum MarkerMethod {
    AT,
    /** The analysis assumes that this method returns true. */
    YES,
    /** The analysis assumes that this method returns false. */
    NO,
    /** The analysis assumes that this method returns the boolean that it is given. */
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

    /** The source text of a call of this method, up to its opening parenthesis. */
    String opening() {
        return OWNER.replace('/', '.') + "." + name() + "(";
    }
}
