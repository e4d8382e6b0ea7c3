package org.coverwright.internal.parameter.reflection;

import java.lang.annotation.Annotation;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads the classes of parameters from {@code kotlin.Metadata}, the only place that has a value class where the compiler
 * has put its underlying type. The annotation holds a protocol buffer. The numbers here are fields of the compiler's
 * metadata.proto and jvm_metadata.proto; Kotlin's own reader would bring its standard library to every user.
 */
public final class KotlinMetadata {
    private static final int CLASS_KIND = 1;
    private static final int CLASS_CONSTRUCTOR = 8;
    private static final int CLASS_FUNCTION = 9;
    private static final int FILE_KIND = 2;
    private static final int FILE_FUNCTION = 3;
    private static final int CONSTRUCTOR_FLAGS = 1;
    private static final int SECONDARY = 0x10;
    private static final int CONSTRUCTOR_PARAMETER = 2;
    private static final int FUNCTION_NAME = 2;
    private static final int FUNCTION_RESULT = 3;
    private static final int FUNCTION_PARAMETER = 6;
    private static final int JVM_SIGNATURE = 100;
    private static final int SIGNATURE_NAME = 1;
    private static final int SIGNATURE_DESCRIPTOR = 2;
    private static final int PARAMETER_TYPE = 3;
    private static final int TYPE_CLASS = 6;

    private static final ClassValue<KotlinMetadata> KNOWN = new ClassValue<>() {
        @Override
        protected KotlinMetadata computeValue(Class<?> type) {
            return new KotlinMetadata(type);
        }
    };

    private List<String> strings = List.of();
    private List<ProtoMessage> constructors = List.of();
    private List<ProtoMessage> functions = List.of();

    private KotlinMetadata(Class<?> type) {
        for (Annotation annotation : type.getDeclaredAnnotations()) {
            if (annotation.annotationType().getName().equals("kotlin.Metadata")) {
                read(annotation);
            }
        }
    }

    public static KotlinMetadata of(Class<?> type) {
        return KNOWN.get(type);
    }

    private void read(Annotation metadata) {
        int kind = (Integer) AnnotationAttributes.of(metadata, "k");
        String data = String.join("", (String[]) AnnotationAttributes.of(metadata, "d1"));
        // A first character of zero says that each of the others is one byte.
        if ((kind == CLASS_KIND || kind == FILE_KIND) && data.startsWith("\0")) {
            ByteBuffer bytes = ByteBuffer.wrap(data.substring(1).getBytes(StandardCharsets.ISO_8859_1));
            ProtoMessage.takeDelimited(
                    bytes); // How to turn the strings into Kotlin's names; the JVM's are wanted here.
            var declarations = new ProtoMessage(bytes);
            strings = List.of((String[]) AnnotationAttributes.of(metadata, "d2"));
            constructors = kind == CLASS_KIND ? declarations.messages(CLASS_CONSTRUCTOR) : List.of();
            functions = declarations.messages(kind == CLASS_KIND ? CLASS_FUNCTION : FILE_FUNCTION);
        }
    }

    /** The binary name of the class that the source gives a parameter, unless that is one of Kotlin's built-in types. */
    public Optional<String> classOf(java.lang.reflect.Parameter parameter) {
        Executable owner = parameter.getDeclaringExecutable();
        int index = List.of(owner.getParameters()).indexOf(parameter);
        return owner instanceof Method method
                ? function(method).flatMap(function -> classAt(function.messages(FUNCTION_PARAMETER), index))
                : classInPrimaryConstructor(index);
    }

    public Optional<String> classInPrimaryConstructor(int index) {
        return constructors.stream()
                .filter(constructor -> (constructor.number(CONSTRUCTOR_FLAGS).orElse(0) & SECONDARY) == 0)
                .findFirst()
                .flatMap(primary -> classAt(primary.messages(CONSTRUCTOR_PARAMETER), index));
    }

    public Optional<String> classOfResult(Method method) {
        return function(method).flatMap(function -> className(function, FUNCTION_RESULT));
    }

    private Optional<ProtoMessage> function(Method method) {
        String descriptor =
                ParameterNames.keyOf(method).substring(method.getName().length());
        return functions.stream()
                .filter(function -> function.messages(FUNCTION_PARAMETER).size() == method.getParameterCount())
                .filter(function -> signature(function, SIGNATURE_NAME)
                        .or(() -> function.number(FUNCTION_NAME).map(strings::get))
                        .equals(Optional.of(method.getName())))
                .filter(function -> signature(function, SIGNATURE_DESCRIPTOR)
                        .orElse(descriptor)
                        .equals(descriptor))
                .findFirst();
    }

    private Optional<String> signature(ProtoMessage function, int part) {
        return function.messages(JVM_SIGNATURE).stream()
                .findFirst()
                .flatMap(jvm -> jvm.number(part))
                .map(strings::get);
    }

    private Optional<String> classAt(List<ProtoMessage> parameters, int index) {
        return index < parameters.size() ? className(parameters.get(index), PARAMETER_TYPE) : Optional.empty();
    }

    private Optional<String> className(ProtoMessage typed, int field) {
        return typed.messages(field).stream()
                .findFirst()
                .flatMap(type -> type.number(TYPE_CLASS))
                .map(strings::get)
                .filter(descriptor -> descriptor.startsWith("L") && descriptor.endsWith(";"))
                .map(descriptor ->
                        descriptor.substring(1, descriptor.length() - 1).replace('/', '.'));
    }

    /** The whole numbers and the nested messages of one protocol buffer message, by field number. */
    private static final class ProtoMessage {
        private final Map<Integer, Integer> numbers = new HashMap<>();
        private final Map<Integer, List<ByteBuffer>> nested = new HashMap<>();

        ProtoMessage(ByteBuffer bytes) {
            while (bytes.hasRemaining()) {
                int tag = takeNumber(bytes);
                switch (tag & 7) {
                    case 0 -> numbers.put(tag >>> 3, takeNumber(bytes));
                    case 2 ->
                        nested.computeIfAbsent(tag >>> 3, field -> new ArrayList<>())
                                .add(takeDelimited(bytes));
                    default -> bytes.position(bytes.position() + ((tag & 7) == 1 ? Long.BYTES : Integer.BYTES));
                }
            }
        }

        Optional<Integer> number(int field) {
            return Optional.ofNullable(numbers.get(field));
        }

        List<ProtoMessage> messages(int field) {
            return nested.getOrDefault(field, List.of()).stream()
                    .map(bytes -> new ProtoMessage(bytes.duplicate()))
                    .toList();
        }

        static ByteBuffer takeDelimited(ByteBuffer bytes) {
            int length = takeNumber(bytes);
            ByteBuffer part = bytes.slice(bytes.position(), length);
            bytes.position(bytes.position() + length);
            return part;
        }

        private static int takeNumber(ByteBuffer bytes) {
            long number = 0;
            for (int shift = 0; ; shift += 7) {
                byte next = bytes.get();
                number |= (next & 0x7FL) << shift;
                if (next >= 0) {
                    return (int) number;
                }
            }
        }
    }
}
