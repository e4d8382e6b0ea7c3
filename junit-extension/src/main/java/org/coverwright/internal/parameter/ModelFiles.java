package org.coverwright.internal.parameter;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.util.DisplayText;

/** Finds and reads the file that an annotation names. */
public final class ModelFiles {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private ModelFiles() {}

    /** A file's content, within the limit on size. */
    public static final class ModelFile {
        private final ModelLocation place;
        private final byte[] bytes;

        private ModelFile(ModelLocation place, byte[] bytes) {
            this.place = place;
            this.bytes = bytes;
        }

        public ModelLocation place() {
            return place;
        }

        /** The file's bytes, for a library that decodes its own format. */
        public InputStream open() {
            ForeignFormats.refuseXml(lenientText(), place);
            return new ByteArrayInputStream(bytes);
        }

        private String lenientText() {
            return new String(bytes, StandardCharsets.UTF_8).replace(BYTE_ORDER_MARK, "");
        }

        /** The file's text, read as UTF-8 and without a byte order mark. */
        public ModelSource text() {
            try {
                String text = StandardCharsets.UTF_8
                        .newDecoder()
                        .decode(ByteBuffer.wrap(bytes))
                        .toString();
                var source = new ModelSource(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text, place);
                ForeignFormats.refuse(source.text(), place);
                return source;
            } catch (CharacterCodingException e) {
                ForeignFormats.refuse(lenientText(), place);
                throw place.error("the file is not in UTF-8", "Save it again with the encoding UTF-8.", e);
            }
        }
    }

    /** Looks for the file beside the test class, then from the class path's root, then in the file system. */
    public static ModelFile find(String name, TestDeclaration method) {
        var place = new ModelLocation(DisplayText.visible(name));
        return read(place, () -> open(name, method, place));
    }

    /** Reads the file that a command line names, or standard input for {@code -}. */
    public static ModelFile named(String path) {
        return path.equals("-")
                ? read(new ModelLocation("standard input"), () -> System.in)
                : read(new ModelLocation(DisplayText.visible(path)), () -> Files.newInputStream(Path.of(path)));
    }

    public static ModelFile at(Path path, ModelLocation place) {
        return read(place, () -> Files.newInputStream(path));
    }

    /** The file on the class path: beside the test class, beside the class that declares the test, or at the root. */
    public static Optional<URL> resource(String name, TestDeclaration method) {
        return Stream.of(
                        method.testClass().getResource(name),
                        method.declaringClass().getResource(name),
                        method.testClass().getResource("/" + name))
                .filter(Objects::nonNull)
                .findFirst();
    }

    private interface StreamOpener {
        InputStream open() throws IOException;
    }

    private static ModelFile read(ModelLocation place, StreamOpener opener) {
        try (InputStream stream = opener.open()) {
            byte[] bytes = stream.readNBytes(ModelLimits.FILE_BYTES + 1);
            if (bytes.length > ModelLimits.FILE_BYTES) {
                throw place.error(
                        "the file is larger than " + (ModelLimits.FILE_BYTES >> 20) + " MB", "Split the model.");
            }
            return new ModelFile(place, bytes);
        } catch (NoSuchFileException e) {
            throw place.error("there is no such file", "Check its name.", e);
        } catch (IOException | InvalidPathException e) {
            throw place.error("the file cannot be read: " + e, "Check its name and its permissions.", e);
        }
    }

    /** The remedy for a package that its module keeps from us. */
    public static String howToOpen(String packageName) {
        return "Add 'opens " + packageName + ";' to its module-info.java, or make it an open module.";
    }

    private static InputStream open(String name, TestDeclaration method, ModelLocation place) throws IOException {
        Class<?> testClass = method.testClass();
        Optional<URL> resource = resource(name, method);
        if (resource.isPresent()) {
            return resource.get().openStream();
        }
        Path path = Path.of(name).toAbsolutePath();
        if (Files.isRegularFile(path)) {
            return Files.newInputStream(path);
        }
        if (!testClass.getModule().isOpen(testClass.getPackageName(), ModelFiles.class.getModule())) {
            throw place.error(
                    "the module of " + testClass.getSimpleName() + " hides the files beside it",
                    howToOpen(testClass.getPackageName()));
        }
        throw place.error(
                "there is no such file beside " + testClass.getSimpleName() + ", at the class path's root or at "
                        + path,
                "Put it in src/test/resources/" + testClass.getPackageName().replace('.', '/') + ", or mend the name.");
    }
}
