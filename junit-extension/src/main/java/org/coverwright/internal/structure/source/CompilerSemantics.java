package org.coverwright.internal.structure.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** What the compiler worked out about the names and types in a tree. */
record CompilerSemantics(Trees trees, Elements elements) {

    /** Whether the tree is a constant expression (JLS 15.29), for which the compiler emits no test. */
    boolean isConstant(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof ParenthesizedTree parenthesized) {
            return areConstant(path, parenthesized.getExpression());
        } else if (tree instanceof UnaryTree unary) {
            return areConstant(path, unary.getExpression());
        } else if (tree instanceof BinaryTree binary) {
            return areConstant(path, binary.getRightOperand(), binary.getLeftOperand());
        } else if (tree instanceof ConditionalExpressionTree ternary) {
            return areConstant(path, ternary.getCondition(), ternary.getTrueExpression(), ternary.getFalseExpression());
        } else if (tree instanceof TypeCastTree cast) {
            TypeMirror type = trees.getTypeMirror(path);
            return type != null
                    && (type.getKind().isPrimitive() || type.toString().equals("java.lang.String"))
                    && areConstant(path, cast.getExpression());
        } else if (tree instanceof MemberSelectTree select) {
            return namesConstant(path)
                    && trees.getElement(new TreePath(path, select.getExpression())) instanceof TypeElement;
        }
        return tree instanceof LiteralTree
                ? tree.getKind() != Tree.Kind.NULL_LITERAL
                : tree instanceof IdentifierTree && namesConstant(path);
    }

    private boolean areConstant(TreePath parent, Tree... children) {
        return Stream.of(children).allMatch(child -> isConstant(new TreePath(parent, child)));
    }

    boolean namesConstant(TreePath path) {
        return trees.getElement(path) instanceof VariableElement variable && variable.getConstantValue() != null;
    }

    boolean namesLocalVariable(TreePath path) {
        return trees.getElement(path) instanceof VariableElement variable
                && !variable.getKind().isField()
                && variable.getConstantValue() == null;
    }

    boolean isBoolean(TreePath path) {
        return kindOf(path) == TypeKind.BOOLEAN;
    }

    /** Whether the selector's type has more values than a switch with this many constants has arms for. */
    boolean hasMoreValuesThan(TreePath selector, int constants) {
        if (!(trees.getTypeMirror(selector) instanceof DeclaredType declared)) {
            return true;
        }
        Element type = declared.asElement();
        if (type.getKind() != ElementKind.ENUM) {
            return !type.getModifiers().contains(Modifier.SEALED);
        }
        return type.getEnclosedElements().stream()
                        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                        .count()
                > constants;
    }

    boolean returnsValue(TreePath lambda) {
        TypeMirror target = trees.getTypeMirror(lambda);
        List<? extends TypeMirror> types = target instanceof IntersectionType all ? all.getBounds() : List.of(target);
        // A functional interface may also declare methods of Object, but none of those is void.
        return types.stream()
                .map(type -> (TypeElement) ((DeclaredType) type).asElement())
                .noneMatch(this::hasAbstractVoidMethod);
    }

    private boolean hasAbstractVoidMethod(TypeElement type) {
        var methods = ElementFilter.methodsIn(elements.getAllMembers(type));
        return methods.stream()
                .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                .filter(method -> method.getReturnType().getKind() == TypeKind.VOID)
                .anyMatch(method -> methods.stream()
                        .noneMatch(other -> other.isDefault() && elements.overrides(other, method, type)));
    }

    /** The qualified name of an annotation that lies within this tree. */
    String nameOf(AnnotationTree annotation, TreePath within) {
        return trees.getElement(new TreePath(within, annotation.getAnnotationType())) instanceof TypeElement type
                ? type.getQualifiedName().toString()
                : "";
    }

    String binaryNameOf(TreePath type) {
        return trees.getElement(type) instanceof TypeElement element
                ? elements.getBinaryName(element).toString()
                : "";
    }

    TypeKind kindOf(TreePath path) {
        TypeMirror type = trees.getTypeMirror(path);
        return type == null ? TypeKind.NONE : type.getKind();
    }
}
