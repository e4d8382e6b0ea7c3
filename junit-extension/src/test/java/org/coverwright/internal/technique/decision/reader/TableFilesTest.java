package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.ModelException;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people save them. */
class TableFilesTest {

    private static final String CLEAN = """
            member,weight,fee
            true,-,0.00
            false,< 2.5,4.90
            false,>= 2.5,7.50
            """;

    static class Fixture {
        void parcel(boolean member, @Range("0.1..30.0") BigDecimal weight, @Expected BigDecimal fee) {}

        void towns(@Values({"Rome, GA", "Rome"}) String town, @Expected int zone) {}

        void codes(@Values({"#12", "12", "http://x"}) String code, boolean urgent, @Expected String label) {}
    }

    @TempDir
    Path folder;

    private Design design(String method, String name, String content) {
        try {
            return Models.design(
                    DecisionTable.class,
                    Map.of(
                            "file",
                            Files.writeString(folder.resolve(name), content).toString()),
                    Fixture.class,
                    method);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Stream<Arguments> sameTable() {
        return Stream.of(
                Arguments.of("mark and CRLF.csv", "\uFEFF" + CLEAN.replace("\n", "\r\n")),
                Arguments.of("semicolons.csv", CLEAN.replace(',', ';').replace('.', ',')),
                Arguments.of("title.csv", "Parcel fees,,\nSaved,2024-05-01,\n,,\n" + CLEAN),
                Arguments.of(
                        "title and semicolons.csv",
                        "Fees, by weight\n\n" + CLEAN.replace(',', ';').replace('.', ',')),
                Arguments.of("empty rows.csv", CLEAN.replace("\n", "\n,,\n\n")),
                Arguments.of("spacers.csv", CLEAN.replace(",", ",,").replaceAll("(?m)^(.+)$", ",$1,")),
                Arguments.of(
                        "notes.csv", CLEAN.replace("fee\n", "fee,Notes\n").replace("0.00", "0.00,\"free, always\"")),
                Arguments.of(
                        "words.CSV",
                        CLEAN.toUpperCase(Locale.ROOT)
                                .replace("TRUE", "Yes")
                                .replace("FALSE", "no")
                                .replace("-", "\u2013")),
                Arguments.of("tabs.tsv", CLEAN.replace(',', '\t')),
                Arguments.of(
                        "columns.csv",
                        "Fees\n,1,2,3\nConditions,,,\nmember,Y,N,N\nweight,-,< 2.5,>= 2.5\nActions,,,\nfee,0.00,4.90,7.50\n"),
                Arguments.of("page.md", """
                        # Fees

                        | Author | Date |
                        |--------|------|
                        | a      | b    |

                        By weight:

                        | **member** | weight | fee |
                        |-|:-:|-:|
                        | true | - | 0.00 |
                        | false | `< 2.5` | 4.90 |

                        | false | &gt;= 2.5 | 7.50 |

                        That is all.
                        """));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void sameTable(String name, String content) {
        assertThat(Models.names(design("parcel", name, content)))
                .contains("rule 2: member=false, weight=2.4 -> fee=4.90")
                .isEqualTo(Models.names(design("parcel", "clean.csv", CLEAN)));
    }

    @Test
    void aSeparatorInAQuotedInputIsData() {
        assertThat(Models.names(design("towns", "t.csv", "town,zone\n\"Rome, GA\",1\nRome,2\n")))
                .containsExactly("rule 1: town=\"Rome, GA\" -> zone=1", "rule 2: town=Rome -> zone=2");
    }

    @Test
    void noFirstCellMakesARowAComment() {
        Design design = design("codes", "t.csv", "code,urgent,label\n#12,-,a\n12,-,b\nhttp://x,-,\"c,d\"\n");

        assertThat(Designs.criterion(design, "rules").size()).isEqualTo(3);
        assertThat(design.cases())
                .map(each -> each.expected().get(0).value().sample())
                .containsOnly("a", "b", "c,d");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            member,weight,fee/true,-            # line 2: the row has 2 cells, and line 1 has 3
            member,weight,fee/true,-,1,2        # line 2: the cell '2' has no heading
            member,weight,fee/true,,1           # line 2, column 'weight': the cell is blank
            member,weight,fee/true,-,           # line 2, column 'fee': the cell is blank
            member,weight,fee/-,"1,5",1         # a comma in '1,5' could be part of a number
            member,weight,fee/-,-,"1,5"         # a comma in '1,5' could mark decimals or thousands
            member;weight;fee/-;-;1.500         # a point in '1.500' could mark decimals or thousands
            member,weight,fee/-,-,"1            # line 2: the row cannot be read as CSV
            member,wieght,fee/-,-,1             # the heading 'wieght' binds to no parameter
            "a, b",c,d/1,2,3                    # Use one of: member, weight, fee
            a;b;c/"1";2;3                       # Use one of: member, weight, fee
            """)
    void refuses(String content, String message) {
        assertThatThrownBy(() -> design("parcel", "t.csv", content.replace('/', '\n')))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
