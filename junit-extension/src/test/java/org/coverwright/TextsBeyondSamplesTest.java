package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.validation.constraints.Pattern;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pattern stands for all its texts, and not only for the samples that were derived from it. */
class TextsBeyondSamplesTest {
    enum Tier {
        A,
        B,
        C
    }

    abstract static class Models {
        @ClassificationTree
        @Constraint("tier == C implies length(code) == 17")
        void tree(Tier tier, @Matching(regex = "a{1,40}") String code) {}

        @ClassificationTree
        @Constraint("tier == C implies length(code) == 17 and length(code) == 18")
        void contradiction(Tier tier, @Matching(regex = "a{1,40}") String code) {}

        @ClassificationTree
        @Constraint("tier == C implies length(code) == 17")
        void treeWithTheText(Tier tier, @Matching(regex = "a{1,40}") @Partition("aaaaaaaaaaaaaaaaa") String code) {}

        @Pairwise(include = "tier=B, code=qzx")
        void included(Tier tier, @Matching(regex = "[a-z]{3}") String code) {}

        @Pairwise(include = "code=qzx", invalid = false)
        void includedInPattern(Tier tier, @Pattern(regexp = "[a-z]{3}") String code) {}

        @BaseChoice(base = "code=qzx")
        void base(Tier tier, @Matching(regex = "[a-z]{3}") String code) {}

        @Partitions
        void partition(@Matching(regex = "[a-z]{3}") @Partition(name = "rare", value = "qzx") String code) {}

        @Partitions
        void partitionOfPattern(@Pattern(regexp = "[a-z]{3}") @Partition("qzx") String code) {}

        @Pairwise(include = "code=qzx")
        void includedInInvalidClass(
                Tier tier,
                @Matching(regex = "[a-z]{3}") @Partition("abc") @Partition(value = "not(abc)", invalid = true)
                        String code) {}

        @Pairwise(include = "code=qzxqzxq")
        void mismatch(Tier tier, @Matching(regex = "[a-z]{3}") String code) {}
    }

    private static List<TestCase> casesWith(String method, String code) {
        return Coverwright.design(Models.class, method).cases().stream()
                .filter(each -> code.equals(each.values().get("code")))
                .toList();
    }

    @Test
    void aClassThatNeedsAnotherTextStaysInTheTotal() {
        Coverage classes = Coverwright.design(Models.class, "tree").coverage("classes");
        assertThat(classes.infeasible()).isZero();
        assertThat(classes.missing()).singleElement().asString().contains("C");
    }

    @Test
    void aClassThatNoTextAllowsIsInfeasible() {
        Coverage classes = Coverwright.design(Models.class, "contradiction").coverage("classes");
        assertThat(classes.infeasible()).isOne();
        assertThat(classes.missing()).isEmpty();
    }

    @Test
    void aPartitionGivesTheTreeTheText() {
        assertThat(casesWith("treeWithTheText", "a".repeat(17)))
                .anyMatch(each -> each.values().get("tier") == Tier.C);
    }

    @ParameterizedTest
    @ValueSource(strings = {"included", "includedInPattern", "base", "partition", "partitionOfPattern"})
    void anyMatchingTextCanBeNamed(String method) {
        assertThat(casesWith(method, "qzx")).anyMatch(TestCase::isValid);
    }

    @Test
    void aNamedTextHasTheValidityOfItsClass() {
        assertThat(casesWith("includedInInvalidClass", "qzx")).isNotEmpty().noneMatch(TestCase::isValid);
    }

    @Test
    void aTextThatDoesNotMatchIsRefused() {
        assertThatThrownBy(() -> Coverwright.design(Models.class, "mismatch"))
                .hasMessageContaining("qzxqzxq")
                .hasMessageContaining("is not a value of 'code'");
    }
}
