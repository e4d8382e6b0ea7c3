package org.coverwright.internal.structure.source;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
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

/** Marks a batch of source files and compiles them in memory. A file that fails does not stop the others. */
public final class MarkedCompilation {
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final List<String> options;
    private final Map<Path, String> pending;
    private final Map<Path, MarkedSource> marked = new HashMap<>();
    private final Map<Path, String> failures = new HashMap<>();
    private final Map<String, byte[]> classes = new HashMap<>();

    private MarkedCompilation(Map<Path, String> sources, int release, boolean preview) {
        pending = new LinkedHashMap<>(sources);
        String level = String.valueOf(release);
        options = new ArrayList<>(List.of("-g", "-proc:none", "-implicit:none", "-nowarn", "-Xlint:none"));
        options.addAll(List.of("-Xmaxerrs", "100000", "-source", level, "-target", level));
        if (preview) {
            options.add("--enable-preview");
        }
    }

    /** @param release the version of Java that the classes were compiled for */
    public static MarkedCompilation of(Map<Path, String> sources, List<Path> classPath, int release, boolean preview) {
        var compilation = new MarkedCompilation(sources, release, preview);
        try (StandardJavaFileManager files = compilation.compiler.getStandardFileManager(null, Locale.ROOT, null)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            while (!compilation.pending.isEmpty()) {
                compilation.attempt(files);
            }
        } catch (IOException e) {
            FaultLog.failure("run javac for structural coverage", e);
            compilation.failAll(e.toString());
        }
        return compilation;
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
                attempt(files);
            }
        }
    }

    private boolean mark(JavaFileManager files) throws IOException {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        JavacTask task = task(files, diagnostics, pending);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        task.analyze();
        if (!succeeded(diagnostics)) {
            return false;
        }
        Trees trees = Trees.instance(task);
        var semantics = new CompilerSemantics(trees, task.getElements());
        for (CompilationUnitTree unit : units) {
            Path path = Path.of(unit.getSourceFile().toUri());
            var insertions = new SourceInsertions(requireNonNull(pending.get(path)), unit, trees.getSourcePositions());
            marked.put(path, MarkingScanner.mark(new TreePath(unit), insertions, semantics));
        }
        return true;
    }

    private boolean generate(JavaFileManager files) {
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
            JavaFileManager files, DiagnosticCollector<JavaFileObject> diagnostics, Map<Path, String> sources) {
        List<InMemorySource> inputs = sources.entrySet().stream()
                .map(source -> new InMemorySource(source.getKey(), source.getValue()))
                .toList();
        return (JavacTask) compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, inputs);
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
            return new SimpleJavaFileObject(URI.create("memory:/output"), kind) {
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
