package org.coverwright.internal.structure.source;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.util.ListEdits;

/** Marks a batch of source files and compiles them in memory. A file that fails does not stop the others. */
public final class MarkedCompilation {
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final CompilerOptions options;
    private final Map<Path, String> pending;
    private final Map<Path, MarkedSource> marked = new HashMap<>();
    private final Map<Path, String> failures = new HashMap<>();
    private final Map<String, byte[]> classes = new HashMap<>();

    // The files that lacked a member of some class, which a processor may have added to another file of the batch.
    private final List<Path> unresolved = new ArrayList<>();

    private MarkedCompilation(Map<Path, String> sources, CompilerOptions options) {
        pending = new LinkedHashMap<>(sources);
        this.options = options;
    }

    public static MarkedCompilation of(Map<Path, String> sources, CompilerOptions options) {
        var compilation = new MarkedCompilation(sources, options);
        try (StandardJavaFileManager files = compilation.compiler.getStandardFileManager(null, Locale.ROOT, null)) {
            files.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    ListEdits.joined(options.lombok().stream().toList(), options.classPath()));
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            compilation.compilePending(files);
            for (Path source : sources.size() > 1 ? List.copyOf(compilation.unresolved) : List.<Path>of()) {
                // Alone, a file is compiled against the class files of the others.
                compilation.failures.remove(source);
                compilation.pending.put(source, requireNonNull(sources.get(source)));
                compilation.compilePending(files);
            }
        } catch (IOException e) {
            FaultLog.failure("run javac for structural coverage", e);
            compilation.failAll(e.toString());
        }
        return compilation;
    }

    private void compilePending(JavaFileManager files) throws IOException {
        while (!pending.isEmpty()) {
            attempt(files);
        }
    }

    /** Why the source file could not be marked and compiled, or empty if it was. */
    public Optional<String> failure(Path source) {
        return Optional.ofNullable(failures.get(source));
    }

    public MarkedSource marked(Path source) {
        return requireNonNull(marked.get(source));
    }

    /** The marked class files by binary name. */
    public Map<String, byte[]> classes() {
        return classes;
    }

    private void attempt(JavaFileManager files) throws IOException {
        try {
            if ((marked.keySet().containsAll(pending.keySet()) || mark(files)) && generate(files)) {
                pending.clear();
            }
        } catch (RuntimeException | StackOverflowError e) {
            if (pending.size() == 1) {
                FaultLog.bug("analyse " + pending.keySet().iterator().next(), e);
                failAll(e.toString());
                return;
            }
            // The exception does not say which file broke the compiler, so each file is compiled alone.
            for (Map.Entry<Path, String> source : List.copyOf(new LinkedHashMap<>(pending).entrySet())) {
                pending.clear();
                pending.put(source.getKey(), source.getValue());
                compilePending(files);
            }
        }
    }

    private boolean mark(JavaFileManager files) throws IOException {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        JavacTask task = task(new InMemoryOutput(files), diagnostics, pending);
        Trees trees = Trees.instance(task);
        var parsed = new LinkedHashMap<Path, WrittenTrees>();
        for (CompilationUnitTree unit : task.parse()) {
            parsed.put(Path.of(unit.getSourceFile().toUri()), new WrittenTrees(unit, trees.getSourcePositions()));
        }
        task.analyze();
        if (blankMissingAnnotations(parsed, diagnostics) || !succeeded(diagnostics)) {
            return false;
        }
        var semantics = new CompilerSemantics(trees, task.getElements());
        parsed.forEach((path, written) ->
                marked.put(path, MarkingScanner.mark(requireNonNull(pending.get(path)), written, semantics)));
        return true;
    }

    /**
     * Takes out each import and annotation that names a missing class, and returns whether there were any. Builds leave
     * many annotations off the tests' class path, and the code is the same without them.
     */
    private boolean blankMissingAnnotations(
            Map<Path, WrittenTrees> parsed, DiagnosticCollector<JavaFileObject> diagnostics) {
        var positions = new HashMap<Path, List<Long>>();
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (isUnresolved(error) && error.getSource() instanceof InMemorySource input) {
                positions
                        .computeIfAbsent(input.path, unused -> new ArrayList<>())
                        .add(error.getPosition());
            }
        }
        var before = Map.copyOf(pending);
        positions.forEach((path, errors) -> pending.computeIfPresent(
                path,
                (unused, text) -> WrittenTrees.blank(
                        text,
                        requireNonNull(parsed.get(path))
                                .spansOf(tree -> tree instanceof AnnotationTree || tree instanceof ImportTree)
                                .stream()
                                .filter(span -> errors.stream().anyMatch(span::contains))
                                .toList())));
        return !pending.equals(before);
    }

    private static boolean isUnresolved(Diagnostic<?> error) {
        return String.valueOf(error.getCode())
                .matches(
                        "compiler\\.err\\.(cant\\.resolve|cant\\.apply|doesnt\\.exist|import\\.static|report\\.access|not\\.def\\.public).*");
    }

    private boolean generate(JavaFileManager files) throws IOException {
        var sources = new LinkedHashMap<Path, String>();
        pending.keySet().forEach(path -> sources.put(path, marked(path).text()));
        sources.put(Path.of(MarkerMethod.OWNER + ".java").toAbsolutePath(), MarkerMethod.SOURCE);
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        if (!task(new InMemoryOutput(files), diagnostics, sources).call() && succeeded(diagnostics)) {
            throw new IllegalStateException("the compiler stopped without naming an error");
        }
        return succeeded(diagnostics);
    }

    private JavacTask task(
            JavaFileManager files, DiagnosticCollector<JavaFileObject> diagnostics, Map<Path, String> sources)
            throws IOException {
        List<InMemorySource> inputs = sources.entrySet().stream()
                .map(source -> new InMemorySource(source.getKey(), source.getValue()))
                .toList();
        var task = (JavacTask)
                compiler.getTask(Writer.nullWriter(), files, diagnostics, options.arguments(), null, inputs);
        if (options.lombok().isPresent()) {
            task.setProcessors(List.of(LombokProcessor.from(options.lombok().get())));
        }
        return task;
    }

    /** Returns whether there were no errors, and takes each file that has errors out of the batch. */
    private boolean succeeded(DiagnosticCollector<JavaFileObject> diagnostics) {
        List<Diagnostic<? extends JavaFileObject>> errors = diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        int before = pending.size();
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            if (error.getSource() instanceof InMemorySource input && pending.remove(input.path) != null) {
                failures.put(input.path, "line " + error.getLineNumber() + ": " + summary(error));
                if (isUnresolved(error)) {
                    unresolved.add(input.path);
                }
            }
        }
        if (!errors.isEmpty() && pending.size() == before) {
            failAll(summary(errors.get(0)));
        }
        return errors.isEmpty();
    }

    private static String summary(Diagnostic<?> error) {
        return error.getMessage(Locale.ROOT).lines().limit(2).map(String::strip).collect(Collectors.joining(", "));
    }

    private void failAll(String reason) {
        pending.keySet().forEach(path -> failures.put(path, reason));
        pending.clear();
    }

    private static final class InMemorySource extends SimpleJavaFileObject {
        private final Path path;
        private final String text;

        InMemorySource(Path path, String text) {
            super(path.toUri(), Kind.SOURCE);
            this.path = path;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private final class InMemoryOutput extends ForwardingJavaFileManager<JavaFileManager> {
        InMemoryOutput(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(Path.of("in-memory.class").toUri(), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(className, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
