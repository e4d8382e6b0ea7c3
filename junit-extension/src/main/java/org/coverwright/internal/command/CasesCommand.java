package org.coverwright.internal.command;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.coverwright.ModelException;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.ModelFiles;
import org.coverwright.internal.technique.combination.pict.PictTable;
import org.coverwright.internal.util.DisplayText;

/** The command {@code cases}: prints the cases of a PICT model on standard output, and all else on standard error. */
final class CasesCommand {
    private static final String SEED = "coverwright.seed";

    private CasesCommand() {}

    /** Returns 0, or 2 if the cases could not be made or written. */
    static int run(List<String> words, PrintStream out, PrintStream err) {
        Consumer<String> say = line -> err.println(DisplayText.inert(line));
        try {
            out.writeBytes(output(new CasesArguments(words), say).getBytes(StandardCharsets.UTF_8));
        } catch (ModelException e) {
            say.accept(String.valueOf(e.getMessage()));
            return 2;
        }
        if (out.checkError()) {
            say.accept("The cases could not all be written to standard output.");
            return 2;
        }
        return 0;
    }

    private static String output(CasesArguments arguments, Consumer<String> say) {
        long start = System.nanoTime();
        TableFormat format = arguments.format();
        var settings = new RunSettings(key -> (key.equals(SEED) ? arguments.seed() : Optional.<String>empty())
                .or(() -> Optional.ofNullable(System.getProperty(key))));
        DesignOptions options = settings.options(say);
        PictTable table = PictTable.of(
                ModelFiles.named(arguments.model()).text(),
                arguments.seedFile().map(file -> ModelFiles.named(file).text()),
                arguments.dialect(),
                Math.max(arguments.strength(), options.strength()),
                options);
        if (arguments.seed().isPresent() || settings.hasRandomSeed()) {
            say.accept("Used seed: " + options.seed());
        }
        table.warnings().forEach(warning -> say.accept("Warning: " + warning));
        if (arguments.wantsStatistics()) {
            return statistics(table, Duration.ofNanos(System.nanoTime() - start));
        }
        if (format.altersCellsOf(table)) {
            say.accept("Warning: An apostrophe stands before each value that a spreadsheet would take for a formula."
                    + " For the values as they are, use --format json or --format text.");
        }
        return format.write(table);
    }

    /** The three lines of PICT's {@code /s}, in its layout. */
    private static String statistics(PictTable table, Duration time) {
        return String.format(
                Locale.ROOT,
                "Combinations:   %d\nGenerated tests:%d\nGeneration time:%d:%02d:%02d\n",
                table.combinations(),
                table.rows().size(),
                time.toHours(),
                time.toMinutesPart(),
                time.toSecondsPart());
    }
}
