package org.coverwright.internal.command;

import java.io.PrintStream;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.report.MergeCommand;

/** {@code java -jar coverwright-junit-extension.jar COMMAND}: hands the arguments to the command that they name. */
public final class JarEntryPoint {
    private static final Set<String> HELP = Set.of("--help", "-h", "-?", "/?");
    private static final String USAGE = """
            Usage: java -jar coverwright-junit-extension.jar cases MODEL.pict [OPTION...]
                   java -jar coverwright-junit-extension.jar merge [OPTION...] DIR...
              cases  prints the cases of a PICT model
              merge  joins report folders into one report
            Add --help to a command for its options.""";

    private JarEntryPoint() {}

    public static void main(String[] arguments) {
        System.exit(run(List.of(arguments), System.out, System.err));
    }

    /** Returns the exit code: 2 for arguments that name no command. */
    static int run(List<String> arguments, PrintStream out, PrintStream err) {
        String command = arguments.isEmpty() ? "" : arguments.get(0);
        boolean help = command.equals("help") || arguments.stream().anyMatch(HELP::contains);
        if (help) {
            out.println(
                    switch (command) {
                        case "cases" -> CasesArguments.USAGE;
                        case "merge" -> MergeCommand.USAGE;
                        default -> USAGE;
                    });
            return 0;
        }
        return switch (command) {
            case "cases" -> CasesCommand.run(arguments.subList(1, arguments.size()), out, err);
            case "merge" -> MergeCommand.run(arguments, out);
            default -> {
                out.println(USAGE);
                yield 2;
            }
        };
    }
}
