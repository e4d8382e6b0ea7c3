package org.coverwright;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.ANNOTATIONS;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the layers that docs/architecture.md describes. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.coverwright");
    /** The packages that turn annotations and JUnit's calls into models. All others are plain Java. */
    private static final String[] ADAPTERS = internal("parameter", "technique.*.reader", "analysis", "junit");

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
                .definedBy(internal("design", "util", "structure.model"))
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

    @Test
    void internalPackagesHaveNoCycles() {
        slices().matching("org.coverwright.internal.technique.(*)..")
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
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
