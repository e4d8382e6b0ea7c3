package org.coverwright;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.ANNOTATIONS;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the layers that docs/architecture.md describes. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.coverwright");
    /** The packages that turn annotations and JUnit's calls into models. All others are plain Java. */
    private static final String[] ADAPTERS =
            internal("parameter", "technique.*.reader", "analysis", "junit", "command");

    private static String[] internal(String... names) {
        return Stream.of(names)
                .map(name -> "org.coverwright.internal." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void eachLayerUsesOnlyThoseBelowIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitectureIgnoring("org.coverwright", "org.coverwright.assertj")
                .layer("vocabulary")
                .definedBy(internal("design", "util", "cache", "structure.model"))
                .layer("model")
                .definedBy(internal("model"))
                .layer("techniques")
                .definedBy(resideInAnyPackage(internal("technique")).and(not(resideInAnyPackage(ADAPTERS))))
                .layer("measuring")
                .definedBy(resideInAnyPackage(internal("structure"))
                        .and(not(resideInAnyPackage(
                                internal("structure.model", "structure.result", "structure.report")))))
                .layer("results")
                .definedBy(internal("result", "report", "structure.result", "structure.report"))
                .layer("adapters")
                .definedBy(ADAPTERS)
                .whereLayer("vocabulary")
                .mayNotAccessAnyLayer()
                .whereLayer("model")
                .mayOnlyAccessLayers("vocabulary")
                .whereLayer("techniques")
                .mayOnlyAccessLayers("vocabulary", "model")
                .whereLayer("measuring")
                .mayOnlyAccessLayers("vocabulary")
                .whereLayer("results")
                .mayOnlyAccessLayers("vocabulary")
                .check(CLASSES);
    }

    /** The public package holds both what all code uses and what uses all code, so each of its types counts by itself. */
    @Test
    void noPackagesFormACycle() {
        slices().assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        return SliceIdentifier.of(
                                type.getPackageName().equals("org.coverwright")
                                        ? type.getName().replaceFirst("\\$.*", "")
                                        : type.getPackageName());
                    }

                    @Override
                    public String getDescription() {
                        return "packages and public types";
                    }
                })
                .should()
                .beFreeOfCycles()
                .ignoreDependency(ANNOTATIONS, alwaysTrue())
                .check(CLASSES.that(not(resideInAPackage("org.coverwright").and(simpleName("package-info")))));
    }

    private static Stream<JavaClass> namedTypes() {
        return CLASSES.stream()
                .filter(type -> !type.isAnonymousClass()
                        && !type.getSimpleName().equals("package-info")
                        && !type.getModifiers().contains(JavaModifier.SYNTHETIC));
    }

    @Test
    void noInternalTypeSharesItsName() {
        Map<String, Long> uses =
                namedTypes().collect(Collectors.groupingBy(JavaClass::getSimpleName, Collectors.counting()));

        assertThat(namedTypes()
                        .filter(resideInAPackage("org.coverwright.internal.."))
                        .map(JavaClass::getSimpleName))
                .isNotEmpty()
                .allMatch(name -> uses.get(name) == 1);
    }

    @Test
    void atMostAFifthOfTheInternalTypesHaveANameOfOneWord() {
        List<String> names = namedTypes()
                .filter(resideInAPackage("org.coverwright.internal.."))
                .map(JavaClass::getSimpleName)
                .toList();

        assertThat(names).filteredOn(name -> name.matches("[A-Z][a-z]+")).hasSizeLessThanOrEqualTo(names.size() / 5);
    }

    @Test
    void onlyAdaptersAndWhatARunningTestNamesKnowJUnit() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ADAPTERS)
                .and()
                .areNotAnnotations()
                .and()
                .doNotBelongToAnyOf(CoverwrightArgumentsProvider.class, Walk.class, Step.class, Scenario.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.junit..")
                .check(CLASSES);
    }

    @Test
    void onlyTheAssertionsNeedAssertJ() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.coverwright.assertj")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.assertj..", "org.coverwright.assertj")
                .check(CLASSES);
    }

    @Test
    void onlyAdaptersReadAnnotations() {
        noClasses()
                .that()
                .resideInAPackage("org.coverwright.internal..")
                .and()
                .resideOutsideOfPackages(ADAPTERS)
                .should()
                .dependOnClassesThat(resideInAPackage("org.coverwright").and(ANNOTATIONS))
                .check(CLASSES);
    }

    @Test
    void nothingInternalIsUnusedOrUsedByTestsAlone() throws IOException {
        assertThat(new UnusedCode(CLASSES).find()).isEmpty();
    }
}
