package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.testing.Models;
import org.coverwright.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class DmnTest {

    private static final String FEES = """
            <dmn:definitions xmlns:dmn="https://www.omg.org/spec/DMN/20191111/MODEL/">
            <dmn:decision name="Fee"><dmn:decisionTable hitPolicy="FIRST">
            <dmn:input><dmn:inputExpression><dmn:text>age</dmn:text></dmn:inputExpression></dmn:input>
            <dmn:input label="Day"><dmn:inputExpression><dmn:text>visit</dmn:text></dmn:inputExpression></dmn:input>
            <dmn:output/>
            <dmn:rule><dmn:inputEntry><dmn:text>]5..18[,100,101</dmn:text></dmn:inputEntry>
            <dmn:inputEntry><dmn:text>&lt; date("2025-01-01")</dmn:text></dmn:inputEntry>
            <dmn:outputEntry><dmn:text>3</dmn:text></dmn:outputEntry></dmn:rule>
            <dmn:rule><dmn:inputEntry><dmn:text/></dmn:inputEntry><dmn:inputEntry><dmn:text>-</dmn:text></dmn:inputEntry>
            <dmn:outputEntry><dmn:text>9</dmn:text></dmn:outputEntry></dmn:rule>
            </dmn:decisionTable></dmn:decision></dmn:definitions>
            """;

    static class Fixture {
        void fee(int age, LocalDate day, @Expected int fee) {}

        void status(BigDecimal age, String riskCategory, boolean isAffordable, @Expected String approvalStatus) {}

        void approval(
                BigDecimal age,
                String riskCategory,
                boolean isAffordable,
                @Expected String status,
                @Expected String rate) {}

        void approvals(
                BigDecimal age,
                String riskCategory,
                boolean isAffordable,
                @Expected List<String> status,
                @Expected List<String> rate) {}

        void offers(
                BigDecimal age,
                String riskCategory,
                boolean isAffordable,
                @Expected List<String> approvedDeclined,
                @Expected List<String> rate) {}

        void insurance(BigDecimal numOfYears, @Expected BigDecimal carInsurance) {}

        void salary(BigDecimal numOfYears, @Expected BigDecimal salary) {}
    }

    @TempDir
    Path folder;

    private Design design(String content) {
        try {
            return Models.design(
                    DecisionTable.class,
                    Map.of(
                            "file",
                            Files.writeString(folder.resolve("t.dmn"), content).toString()),
                    Fixture.class,
                    "fee");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void givesEveryResultOfTheConformanceSuite() throws Exception {
        Map<String, String> methods = Map.of(
                "0004",
                "status",
                "0005",
                "status",
                "0006",
                "status",
                "0010",
                "approval",
                "0108",
                "approval",
                "0109",
                "approvals",
                "0110",
                "offers",
                "0119",
                "offers",
                "0114",
                "insurance",
                "0115",
                "salary");
        int results = 0;
        for (File directory : Shared.file("corpus/dmn").toFile().listFiles()) {
            String name = directory.getName();
            Design design = Models.design(
                    DecisionTable.class,
                    Map.of("file", new File(directory, name + ".dmn").toString(), "complete", !name.startsWith("0110")),
                    Fixture.class,
                    methods.get(name.substring(0, 4)));
            // Only this table leaves inputs without a rule: adults of low or medium risk who cannot afford the loan.
            if (name.startsWith("0110")) {
                assertThat(Models.uncovered(design))
                        .isNotEmpty()
                        .allMatch(item -> item.matches("gap: .*riskCategory=(Low|Medium), isAffordable=false.*"));
            } else {
                assertThat(Models.uncovered(design)).isEmpty();
            }
            Element suite = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new File(directory, name + "-test-01.xml"))
                    .getDocumentElement();
            for (Element test : all(suite, "testCase")) {
                assertThat(predicted(design, test))
                        .as("%s, case %s", name, test.getAttribute("id"))
                        .isEqualTo(all(all(test, "expected").get(0), "value").stream()
                                .map(Element::getTextContent)
                                .toList());
                results++;
            }
        }
        assertThat(results).isEqualTo(30);
    }

    private static List<Element> all(Element parent, String name) {
        NodeList nodes = parent.getElementsByTagName(name);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    /** The outputs of each hit in turn, as the suite lists them. */
    private static List<String> predicted(Design design, Element test) {
        var given = new NameMatcher<Element>(all(test, "inputNode"), input -> input.getAttribute("name"));
        var place = new ModelLocation("suite");
        List<ParameterValue> inputs = design.cases().get(0).inputs().stream()
                .map(like -> new ParameterValue(
                        like.parameter(),
                        ValueTypes.of(like.value().sample().getClass())
                                .literal(
                                        given.require(like.parameter(), "input", place)
                                                .getTextContent()
                                                .strip(),
                                        place)))
                .toList();
        List<List<?>> outputs = design.oracle().complete(Case.of(inputs)).orElseThrow().expected().stream()
                .map(output -> output.value().fresh().create())
                .<List<?>>map(value -> value instanceof List<?> list ? list : List.of(value))
                .toList();
        return IntStream.range(0, outputs.get(0).size())
                .boxed()
                .flatMap(hit -> outputs.stream().map(output -> output.get(hit).toString()))
                .toList();
    }

    @Test
    void readsRangesListsDatesAndEmptyEntries() {
        List<Case> reduced = design(FEES).cases().stream()
                .filter(each -> each.title().equals("rule 1"))
                .toList();

        assertThat(reduced)
                .map(each -> each.inputs().get(0).value().sample())
                .contains(6, 17, 100, 101)
                .doesNotContain(5, 18);
        assertThat(reduced).map(each -> each.inputs().get(1).value().label()).contains("2024-12-31");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            100,101          # limit                        # line 6: there is no input parameter named 'limit'
            100,101          # even(?)                      # the function 'even' is beyond
            100,101          # ? ** 2 > 5                   # a power is beyond
            100,101          # some n in [1] satisfies ? = n # a loop with 'some'
            >3<              # >"a" + "b"<                  # line 8: joining texts
            >3<              # >{fee: 3}<                   # a context
            >age<            # >${age}<                     # JUEL
            <dmn:inputExpression> # <dmn:inputExpression expressionLanguage="juel"> # line 3: 'age' is in the expression language 'juel'
            <dmn:outputEntry> # <dmn:outputEntry expressionLanguage="groovy"> # the expression language 'groovy'
            /MODEL/"         # /MODEL/" expressionLanguage="javascript" # the expression language 'javascript'
            FIRST            # LAST                         # there is no hit policy named 'LAST'
            FIRST            # UNIQUE                       # conflict: 'rule 1' (line 6) and 'rule 2' (line 9)
            >age<            # >years + 1<                  # no input parameter named 'years'
            <dmn:output/>    # <dmn:output/><dmn:output name="x"/> # this output has no name
            <dmn:definitions # <!DOCTYPE d [<!ENTITY e "1">]><dmn:definitions # DOCTYPE
            """)
    void refuses(String original, String replacement, String message) {
        assertThatThrownBy(() -> design(FEES.replace(original, replacement)))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
