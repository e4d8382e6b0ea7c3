package org.coverwright.internal.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetTextTest {

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\tx", "\rx", "\uFF1D1", "-", "-Infinity"})
    void aFormulaGetsAnApostrophe(String text) {
        assertThat(SpreadsheetText.cell(text)).isEqualTo("'" + text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "+1.5", "-1.0E-5", "a=b", "a-b", "a@b.org", "007", "a; b"})
    void otherTextIsUnchanged(String text) {
        assertThat(SpreadsheetText.cell(text)).isEqualTo(text);
    }

    @Test
    void aFormulaAfterAnotherLocalesSeparatorGetsOneToo() {
        assertThat(SpreadsheetText.cell("a;=1+1;b\n@c")).isEqualTo("a;'=1+1;b\n'@c");
    }

    @Test
    void aTableIsQuotedAsRfc4180Asks() {
        var rows = List.of(List.of("a", "=b"), List.of("1,2", "say \"hi\""), List.of("x;y", " z"));
        assertThat(SpreadsheetText.table(rows, ',')).isEqualTo("a,'=b\n\"1,2\",\"say \"\"hi\"\"\"\n\"x;y\",\" z\"\n");
    }
}
