package org.coverwright.internal.structure;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.MethodSelection;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.util.DisplayText;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the methods that an annotation's {@code methods} attribute names, in the class files of one measured class. */
public final class NamedMethods {
    private static final Pattern NAME = Pattern.compile("(?:([^(]+)(?:\\.|#|::))?([^(.#:]+)(?:\\((.*)\\))?");
    private static final Pattern TYPE_ARGUMENTS = Pattern.compile("<[^(]*?>+(?=[,)\\[.])");
    private static final Pattern LOCAL_CLASS = Pattern.compile("\\$\\d");

    private final String className;
    private final List<DeclaredMethod> all = new ArrayList<>();

    private record DeclaredMethod(ClassNode type, MethodNode node) {
        String className() {
            return type.name.replace('/', '.');
        }

        /** The name as the source has it. A constructor has its class's name. */
        String name() {
            return node.name.equals("<init>") ? simple(className()) : node.name;
        }

        List<String> parameters() {
            return Stream.of(Type.getArgumentTypes(node.desc))
                    .map(Type::getClassName)
                    .toList();
        }

        String shownIn(String measuredClass) {
            String nested = className().substring(measuredClass.length()).replace('$', '.');
            return (nested.isEmpty() ? "" : nested.substring(1) + ".")
                    + parameters().stream()
                            .map(NamedMethods::simple)
                            .collect(Collectors.joining(", ", name() + "(", ")"));
        }
    }

    private NamedMethods(String className, Map<String, byte[]> classFiles) {
        this.className = className;
        classFiles.forEach((name, file) -> {
            if (ClassStructure.isWithin(name, className)) {
                ClassNode type = InstructionGraph.parse(file);
                type.methods.stream()
                        .filter(method -> method.instructions.size() > 0)
                        .forEach(method -> all.add(new DeclaredMethod(type, method)));
            }
        });
    }

    /**
     * What the names select in each class. Each name must be found in some class, and each class must have one of the
     * names. With no names, each class is selected whole.
     */
    public static Map<Class<?>, MethodSelection> select(
            Map<Class<?>, MeasuredClass> classes, List<String> names, ModelLocation place) {
        var selections = new LinkedHashMap<Class<?>, MethodSelection>();
        var readable = new LinkedHashMap<Class<?>, NamedMethods>();
        classes.forEach((type, measured) -> {
            selections.put(type, MethodSelection.WHOLE_CLASS);
            if (!names.isEmpty() && !measured.classFiles().isEmpty()) {
                readable.put(type, new NamedMethods(type.getName(), measured.classFiles()));
            }
        });
        for (String name : names) {
            if (readable.size() == classes.size()
                    && readable.values().stream()
                            .allMatch(each -> each.find(name).isEmpty())) {
                throw unknown(name, readable.values(), place);
            }
        }
        readable.forEach((type, methods) -> selections.put(type, methods.select(names, place)));
        return selections;
    }

    private static ModelException unknown(String name, Collection<NamedMethods> classes, ModelLocation place) {
        String start = name.strip().toLowerCase(Locale.ROOT).replaceFirst("^(?:[^(]*[.#:])?([^(]{0,3}).*", "$1");
        List<String> known = classes.stream()
                .flatMap(each -> each.written().map(method -> method.shownIn(each.className)))
                .sorted(Comparator.comparing(
                        each -> !each.toLowerCase(Locale.ROOT).startsWith(start)))
                .toList();
        return place.error(
                "methods names " + DisplayText.quote(name) + ", but "
                        + DisplayText.list(
                                classes.stream().map(each -> each.className).toList())
                        + " declares no such method with a body",
                "For an inherited method, measure the class that declares it. These can be named: "
                        + DisplayText.list(known) + ".");
    }

    private MethodSelection select(List<String> names, ModelLocation place) {
        List<DeclaredMethod> named =
                names.stream().flatMap(name -> find(name).stream()).distinct().toList();
        if (named.isEmpty()) {
            throw place.error(
                    "methods names no method of " + className, "Name one of its methods, or leave the class out.");
        }
        var reached = new LinkedHashSet<>(named);
        var open = new ArrayDeque<>(named);
        while (!open.isEmpty()) {
            DeclaredMethod outer = open.pop();
            Set<String> used = usedBy(outer);
            all.stream()
                    .filter(inner -> liesIn(inner, outer, used) && reached.add(inner))
                    .forEach(open::add);
        }
        var members = new TreeMap<String, List<String>>();
        reached.forEach(method -> members.computeIfAbsent(method.className(), unused -> new ArrayList<>())
                .add(ProbedMember.signatureOf(method.node.name, method.parameters())));
        return new MethodSelection(
                named.stream().map(method -> method.shownIn(className)).sorted().toList(), members);
    }

    /** The methods that the source declares outside any method. */
    private Stream<DeclaredMethod> written() {
        return all.stream()
                .filter(method -> (method.node.access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_BRIDGE)) == 0)
                .filter(method -> !method.node.name.equals("<clinit>") && !method.node.name.contains("lambda$"))
                .filter(method -> !LOCAL_CLASS
                        .matcher(method.className().substring(className.length()))
                        .find());
    }

    /** A name without a class means the measured class's own methods or, if it has none, those of nested classes. */
    private List<DeclaredMethod> find(String text) {
        Matcher name =
                NAME.matcher(TYPE_ARGUMENTS.matcher(text.replaceAll("\\s", "")).replaceAll(""));
        if (!name.matches()) {
            return List.of();
        }
        List<DeclaredMethod> found = written()
                .filter(method -> name.group(1) == null || isNamed(method.className(), name.group(1)))
                .filter(method -> method.name().equals(name.group(2))
                        || method.node.name.equals(name.group(2))
                        // Kotlin adds the module's name to that of an internal function.
                        || method.node.name.startsWith(name.group(2) + "$"))
                .filter(method -> name.group(3) == null || takes(method, name.group(3)))
                .toList();
        List<DeclaredMethod> own = found.stream()
                .filter(method -> List.of(className, className + "$Companion").contains(method.className()))
                .toList();
        return own.isEmpty() ? found : own;
    }

    private static boolean takes(DeclaredMethod method, String list) {
        List<String> written =
                list.isEmpty() ? List.of() : List.of(list.replace("...", "[]").split(",", -1));
        List<String> declared = method.parameters();
        return written.size() == declared.size()
                && IntStream.range(0, written.size()).allMatch(i -> isNamed(declared.get(i), written.get(i)));
    }

    private static boolean isNamed(String binaryName, String written) {
        return ("." + binaryName).replace('$', '.').endsWith("." + written.replace('$', '.'));
    }

    private static String simple(String binaryName) {
        return binaryName.substring(Math.max(binaryName.lastIndexOf('.'), binaryName.lastIndexOf('$')) + 1);
    }

    /** The names and descriptors of the methods of its own class that a method calls or makes lambdas of. */
    private static Set<String> usedBy(DeclaredMethod method) {
        var used = new HashSet<String>();
        for (AbstractInsnNode instruction : method.node.instructions) {
            if (instruction instanceof MethodInsnNode call && call.owner.equals(method.type.name)) {
                used.add(call.name + call.desc);
            } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
                for (Object argument : dynamic.bsmArgs) {
                    if (argument instanceof Handle body && body.getOwner().equals(method.type.name)) {
                        used.add(body.getName() + body.getDesc());
                    }
                }
            }
        }
        return used;
    }

    /** Whether the source has one method within the other: as a lambda, as a local function or in a local class. */
    private static boolean liesIn(DeclaredMethod inner, DeclaredMethod outer, Set<String> usedByOuter) {
        if (inner.type.name.equals(outer.type.name)) {
            return usedByOuter.contains(inner.node.name + inner.node.desc)
                    && (inner.node.name.contains("lambda$") || inner.node.name.startsWith(outer.node.name + "$"));
        }
        if (outer.type.outerClass != null && ClassStructure.isWithin(inner.type.name, outer.type.name)) {
            return true;
        }
        return outer.type.name.equals(inner.type.outerClass)
                && outer.node.name.equals(inner.type.outerMethod)
                && outer.node.desc.equals(inner.type.outerMethodDesc);
    }
}
