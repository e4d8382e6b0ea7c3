package org.coverwright.internal.junit.failure;

import java.io.File;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes an argument so that a POSIX shell, PowerShell and Windows' cmd all read it the same. Double quotes are the only
 * quoting that the three share. An argument that they cannot protect is quoted for the shells of one system.
 */
enum ShellQuoting {
    UNIX,
    WINDOWS;

    static final ShellQuoting THIS_SYSTEM = File.separatorChar == '\\' ? WINDOWS : UNIX;

    // PowerShell splits a word that starts with a dash at its first dot or colon.
    private static final Pattern BARE = Pattern.compile("[\\w:/][\\w.:/=-]*|-[\\w=-]+");

    // Characters other than $ that some shell interprets between double quotes. PowerShell treats curly quotes as
    // straight ones.
    private static final Pattern ACTIVE_IN_DOUBLE_QUOTES =
            Pattern.compile("[\"`!\u201c-\u201e\\p{Cntrl}]|%.*%|\\\\(?=[\\\\$]|$)");

    // A $ is plain text just before a closing quote. PowerShell joins the pieces only if each starts outside quotes.
    private static final Pattern PIECE_UP_TO_DOLLAR =
            Pattern.compile("\\G([\\p{L}\\p{N}_/][\\p{L}\\p{N}_./]*)([^$]*\\$?)");

    private static final Pattern SINGLE_QUOTE = Pattern.compile("['\u2018-\u201b]");

    String quote(String argument) {
        if (BARE.matcher(argument).matches()) {
            return argument;
        }
        if (ACTIVE_IN_DOUBLE_QUOTES.matcher(argument).find()) {
            return forThisSystemOnly(argument);
        }
        return argument.contains("$") ? aroundDollars(argument) : '"' + argument + '"';
    }

    /** {@code Outer$Inner} becomes {@code Outer"$"Inner}. */
    private String aroundDollars(String argument) {
        var quoted = new StringBuilder();
        int end = 0;
        for (Matcher piece = PIECE_UP_TO_DOLLAR.matcher(argument); piece.find(); end = piece.end()) {
            quoted.append(piece.group(1)).append(piece.group(2).isEmpty() ? "" : '"' + piece.group(2) + '"');
        }
        return end == argument.length() ? quoted.toString() : forThisSystemOnly(argument);
    }

    /** Quotes for cmd on Windows, and elsewhere for both a POSIX shell and PowerShell. */
    private String forThisSystemOnly(String argument) {
        if (this == WINDOWS) {
            // A program takes backslashes before a quote in pairs, and a doubled quote as one.
            return '"' + argument.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\"\"") + '"';
        }
        if (!SINGLE_QUOTE.matcher(argument).find()) {
            return "'" + argument + "'";
        }
        int bare = BARE.matcher(argument.substring(0, 1)).matches() ? 1 : 0;
        return argument.substring(0, bare) + "'"
                + SINGLE_QUOTE.matcher(argument.substring(bare)).replaceAll("'\"$0\"'") + "'";
    }

    /** How to start a script in the current folder. cmd would read a forward slash as the start of an option. */
    String script(String name) {
        return (this == WINDOWS ? ".\\" : "./") + name;
    }
}
