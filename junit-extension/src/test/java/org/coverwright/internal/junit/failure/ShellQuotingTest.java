package org.coverwright.internal.junit.failure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each shell must hand a program the very arguments that were quoted. */
class ShellQuotingTest {
    private static final List<String> SAME_IN_ALL_SHELLS = List.of(
            "test",
            ":test",
            "-Dtest=none",
            "-Dcoverwright.case=0df45b56819b",
            "-Pfast,-slow",
            "-Dtest=shop.Till?Inner#it's hot (really)",
            "-Dtest=shop.Größe#価格 ist größer",
            "shop.Till$Inner$Deeper.adds",
            "shop.Till$Inner.it's hot, or 1+1 #2$shop",
            "shop.Till$Größe#adds(int, shop.Till$Size)",
            "--include-classname=.*",
            "lib/*:/home/some one/classes",
            "C:\\Program Files (x86)\\lib;D:\\R&D\\classes",
            "100% of @all {or} ~none");

    @TempDir
    Path folder;

    /** The samples, and names drawn from all the characters that some shell acts on. */
    private static List<String> anyArguments() {
        String alphabet = "ab1_ .$$'\"`!%\\&|<>^#,;(){}*?~@=é価\u2019\u201c";
        var random = new Random(1);
        Stream<String> drawn = Stream.generate(() -> "shop."
                + random.ints(1 + random.nextInt(6), 0, alphabet.length())
                        .mapToObj(at -> alphabet.substring(at, at + 1))
                        .collect(Collectors.joining()));
        return Stream.concat(SAME_IN_ALL_SHELLS.stream(), drawn.limit(2000)).toList();
    }

    @Test
    void theUsualArgumentsHaveOneTextOnEverySystem() {
        assertThat(SAME_IN_ALL_SHELLS)
                .allSatisfy(argument ->
                        assertThat(ShellQuoting.WINDOWS.quote(argument)).isEqualTo(ShellQuoting.UNIX.quote(argument)));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPosixShellReadsThemBack() throws Exception {
        assertThat(printedBy("sh")).containsExactlyElementsOf(anyArguments());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void powerShellReadsThemBack() throws Exception {
        String pwsh = System.getProperty("pwsh");
        assumeTrue(pwsh != null, "Give the path of PowerShell as -Dpwsh.");

        assertThat(printedBy(pwsh, "-NoProfile", "-File")).containsExactlyElementsOf(anyArguments());
    }

    private List<String> printedBy(String... shell) throws Exception {
        String arguments = anyArguments().stream().map(ShellQuoting.UNIX::quote).collect(Collectors.joining(" "));
        Path script = Files.writeString(folder.resolve("print.ps1"), "printf '%s\\n' " + arguments);
        var builder = new ProcessBuilder(
                Stream.concat(Stream.of(shell), Stream.of(script.toString())).toList());
        builder.environment().put("POWERSHELL_TELEMETRY_OPTOUT", "1");
        builder.environment().put("POWERSHELL_UPDATECHECK", "Off");
        Process process =
                builder.directory(folder.toFile()).redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }

    /** Between two percent signs cmd looks for a variable, and no quoting stops it. */
    @Test
    void cmdReadsThemBackByItsDocumentedRules() {
        List<String> arguments = anyArguments().stream()
                .filter(each -> !each.matches(".*%.*%.*"))
                .toList();
        String line = arguments.stream().map(ShellQuoting.WINDOWS::quote).collect(Collectors.joining(" "));

        assertThat(line.replaceAll("\"[^\"]*\"", ""))
                .as("what is outside quotes")
                .doesNotContainPattern("[\"&|<>^()]");
        assertThat(splitAsWindowsProgramsDo(line)).containsExactlyElementsOf(arguments);
    }

    /** The rules of Microsoft's C runtime for a command line. */
    private static List<String> splitAsWindowsProgramsDo(String line) {
        var arguments = new ArrayList<String>();
        var argument = new StringBuilder();
        boolean inQuotes = false;
        int backslashes = 0;
        String ended = line + " ";
        for (int i = 0; i < ended.length(); i++) {
            char next = ended.charAt(i);
            if (next == '\\') {
                backslashes++;
                continue;
            }
            argument.append("\\".repeat(next == '"' ? backslashes / 2 : backslashes));
            if (next == '"' && backslashes % 2 == 0) {
                if (inQuotes && ended.charAt(i + 1) == '"') {
                    argument.append(ended.charAt(++i));
                } else {
                    inQuotes = !inQuotes;
                }
            } else if (next == ' ' && !inQuotes) {
                arguments.add(argument.toString());
                argument.setLength(0);
            } else {
                argument.append(next);
            }
            backslashes = 0;
        }
        return arguments;
    }
}
