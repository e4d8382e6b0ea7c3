package org.coverwright.internal.technique.combination.pict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictModelTest {
    private static final String TWO = "Size: 9, 10, 1e3\nName: ab, B | alias, cab\n";

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            [size] > 9 AND [NAME] = "b";                           ! 10 B, 1e3 B
            [Size] = 1000 and [Name] < "B";                        ! 1e3 ab
            [Size] IN {9.0} AND [Name] LIKE "*A?";                 ! 9 ab, 9 cab
            [Size] NOT IN {9, 10} AND [Name] NOT LIKE "?ab";       ! 1e3 ab, 1e3 B
            NOT [Size] <> 9 AND [Name] = "ab";                     ! 9 ab
            [Size] = 9 AND [Name] = "ab" OR [Size] = 10 AND [Name] = "cab"; ! 9 ab, 10 cab
            IF [Size] <= 10 THEN [Name] = "ab" ELSE [Name] >= "c"; ! 9 ab, 10 ab, 1e3 cab
            [Size] = 10 OR [Size] = 1000 OR [Size] = 10;[Size] = 1000;[Name] = "B"; ! 1e3 B
            [Name] = "ab"OR[Name] = "a\\"b" OR [Name] = "a\\"";[Size] = 9;  ! 9 ab
            if[Name]<>"alias"then[Size]=9;[Name]="B";              ! 9 B
            """)
    void constraintsMeanWhatTheyDoInPict(String constraint, String rows) {
        assertThat(Picts.rows(Picts.design(TWO + constraint))).containsExactly(rows.split(", "));
    }

    @Test
    void parametersAreComparedWithEachOther() {
        assertThat(Picts.rows(Picts.design("A: 2, 10\nB: <a>, 11\n[A] < [B];")))
                .containsExactly("2 10", "2 11", "10 11");
        assertThat(Picts.rows(Picts.design("A: 2, 10, x\nB: <a>\n[A] < [B];"))).containsExactly("2 x", "10 2", "10 x");
    }

    @Test
    void negativeValuesComeOneAtATime() {
        assertThat(Picts.rows(Picts.design("A: 1, ~0\nB: 1, 2, ~0\nIF IsNegative(A) THEN [B] = 2;")))
                .containsExactly("1 1", "1 2", "~0 2", "1 ~0");
        assertThat(Picts.rows(Picts.design("A: 1, ~0\nB: 1, ~0\nIF IsPositive() THEN [A] = 1 ELSE [A] = 0;")))
                .containsExactly("1 1", "~0 1");
    }

    @Test
    void aliasesTakeTurnsAndCountAsOneValue() {
        Design design = Picts.design("A: x | y\nB: 1, 2, 3");

        assertThat(Picts.rows(design)).containsExactly("x 1", "y 2", "x 3");
        assertThat(Designs.criterion(design, "pairs").size()).isEqualTo(3);
    }

    @Test
    void aWeightWinsTheCellsThatCoverageLeavesFree() {
        String large = "A: 0,1,2,3,4,5,6,7\nB: <A>\n";
        List<String> rows = Picts.rows(Picts.design(large + "C: plain, heavy (100)"));

        assertThat(rows).hasSize(64);
        assertThat(rows.stream().filter(row -> row.endsWith("heavy")).count()).isBetween(48L, 56L);
    }

    @Test
    void aSubModelHasItsOwnOrder() {
        String parameters = "A: 1, 2, 3\nB: <A>\nC: <A>\nD: x, y\n";

        assertThat(Picts.design(parameters + "{ A, B, C } @ 3").cases()).hasSize(27);
        assertThat(Picts.design(parameters + "{ A, B, C } @ 1").cases()).hasSize(6);
        assertThat(Picts.design(parameters + "{ A, B, C }").cases()).hasSize(9);
    }

    @Test
    void aParameterIsCombinedAtTheLowestOrderAmongThoseItMeets() {
        Design design = Picts.design("A @ 3: 1, 2\nB@3: <A>\nC @ 3: <A>\nD: <A>\nE @ 1: 1, 2, 3, 4, 5, 6, 7");

        assertThat(design.cases()).hasSize(8);
        assertThat(Picts.rows(design).stream().map(row -> row.substring(0, 5))).doesNotHaveDuplicates();
        assertThat(Designs.criterion(design, "3-tuples").size()).isEqualTo(8);
        assertThat(Designs.criterion(design, "pairs").size()).isEqualTo(6 * 4);
        assertThat(Designs.criterion(design, "values").size()).isEqualTo(4 * 2 + 7);
    }

    @Test
    void aResultFollowsFromTheInputsAndIsNotPairedWithThem() {
        Design design = Picts.design("""
                A: 1, 2, ~0
                B: 1, 2
                $Same: yes, no
                IF [A] = [B] THEN [$Same] = "yes" ELSE [$Same] = "no";
                """);

        assertThat(Picts.rows(design)).containsExactly("1 1 yes", "1 2 no", "2 1 no", "2 2 yes", "~0 1 no", "~0 2 no");
        assertThat(Designs.criterion(design, "pairs").size()).isEqualTo(4);
    }

    @Test
    void seedRowsComeFirstAndThoseThatDoNotFitAreNamed() {
        Design design = Picts.design(
                "A: 1, 2\nB: x | ex, y\nC: p, q\nIF [A] = 1 THEN [B] = \"x\";",
                "c\tA\tB\tGone\nq\t2\tEX\t7\n\t1\ty\t\np\t5\ty\t\n");

        assertThat(Picts.rows(design).subList(0, 2)).containsExactly("2 x q", "2 y p");
        assertThat(design.warnings())
                .containsExactlyInAnyOrder(
                        "seeds.txt, line 1: 'Gone' is no parameter, so its column is left out.",
                        "seeds.txt, line 4: '5' is not a value of 'A', and is left out.",
                        "seeds.txt, line 3: ', 1, y, ' is left out: it is ruled out by 'IF [A] = 1 THEN [B] = \"x\"'.",
                        "These aliases are in no case: B=ex. Make each a value of its own, or remove it.");
    }

    @Test
    void layoutMakesNoDifference() {
        assertThat(
                        Picts.rows(
                                Picts.design(
                                        "# sizes\r\n\r\nA,1,2\r\n\tB :\u00a0x , y\r\nIF\r\n [A] = 1\r\n# why\r\nTHEN [B] = \"x\"\r\n;")))
                .containsExactly("1 x", "2 x", "2 y");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            A: x, y,                  ! line 1: 'A' has an empty value
            A: x, y, x                ! line 1: 'A' has 'x' twice
            A: x, <B>                 ! '<B>' names no parameter above
            A: x, y # why             ! a comment needs a line of its own
            A @ 0: x                  ! an order is at least 1
            A @ 3: x/B: y/C: z        ! line 1: an order of 3 needs as many parameters
            A @ 3: x/B: y/{ A, B }    ! line 1: the order of 'A' does not count
            A: x; y                   ! only commas separate values
            A: x,/ y, z               ! line 2: a list of values cannot go on
            A: x, y/[A] IN {"x", "z"}; ! line 2: "z" is not a value of 'A'
            A: x, y/[A] <> "z";       ! holds for every value
            """)
    void slipsAreNamed(String model, String warning) {
        assertThat(Picts.design(model.replace('/', '\n')).warnings()).anyMatch(each -> each.contains(warning));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            A: x, y/IF [A] = "x" THEN [B] = 1;/B: 1, 2 ! line 2: no parameter named 'B' is declared above
            A: x, y/B: 1, 2//IF [A] = "x" THEN [Bee] = 1; ! line 4: no parameter named 'Bee'
            [A] = 1;/A: 1, 2          ! line 1: no parameter named 'A' is declared above
            A: x, y/[A] = "x";/B: 1   ! line 3: 'B: 1' comes after a constraint
            A: x, y/{ A, B } @ 2      ! line 2: no parameter named 'B'
            A: x, y/{ A } @ 2         ! '@ 2' is not an order
            A: x, y/[A] = 1;          ! 'A' holds text, and is compared with '1'
            A: 1, 2/[A] LIKE "1*";    ! LIKE is for text
            A: x, y/[A] = "x"//       ! line 2: ; is expected where the file ends
            A: x, y/[A] = "x;         ! is never closed
            A: x/a: y                 ! line 2: the parameter 'a' is declared twice
            A: ~x                     ! only negative values
            A: x/$R: ok, ~bad         ! line 2: the result '$R' has a negative value
            A: x, y/$R: p, q/IF [A] = "x" THEN [$R] = "p"; ! the result '$R' can be p or q for A=y
            A: x, ~y/$R: p, q/IF [A] = "x" THEN [$R] = "p"; ! can be p or q for A=~y
            A: x/$R: p, q/$S: p, q/[$R] = [$S]; ! the result '$R' can be p or q
            just words                ! is not a parameter
            /# nothing                ! there is no parameter
            """)
    void faultsAreLocated(String model, String message) {
        assertThatThrownBy(() -> Picts.design(model.replace('/', '\n')))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
