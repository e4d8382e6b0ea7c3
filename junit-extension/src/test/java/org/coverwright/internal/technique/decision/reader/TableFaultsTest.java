package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.coverwright.internal.technique.decision.reader.TableTextTest.design;

import org.coverwright.ModelException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is said of a table whose text is at fault. */
class TableFaultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            0-10   # Write the range as 0..10
            Else   # hitPolicy = FIRST
            n/a    # Write - for any value
            x < 10 # Leave the name out
            """)
    void saysWhatToWriteInPlaceOfACommonSlip(String cell, String remedy) {
        assertThatThrownBy(() -> design("two", "x | y | out\n" + cell + " | - | 1"))
                .hasMessageContainingAll("line 2", remedy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            kinds  # kind | out; NONE, SCALENE, ISOSCELES | 1 # no rule matches kind=EQUILATERAL
            kinds  # kind | out; SCALEEN | 1                  # line 2, column 'kind': 'SCALEEN' is not a value
            kinds  # out | kind; - | 1                        # line 2
            number # n | out; - | 1; - | 1                    # repeated rule: 'rule 1' (line 2) and 'rule 2' (line 3)
            number # n | colour | out; - | red | 1            # the heading 'colour' binds to no parameter
            number # n | N | out; - | - | 1                   # the heading 'N' is there twice
            number # n | outcome; - | ok                      # no heading names the @Expected parameter 'out'
            number # n | out; - | throws Nonsense             # there is no exception named 'Nonsense'
            number # n | out | outcome; - | 1 | impossible    # has another outcome too
            number # n | out; - | null                        # 'out' cannot be null
            number # n | out; null | 1                        # 'n' is never null
            number # n | out                                  # the table has no rules
            number # n | out; < 1.000 | 1                     # could mark decimals or thousands
            two    # x < z | out; Y | 1                       # 'z' is neither a parameter
            """)
    void refuses(String method, String table, String message) {
        assertThatThrownBy(() -> design(method, table.replace(';', '\n')))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
