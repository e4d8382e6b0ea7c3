package org.coverwright;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.CsvSource;

/** The mistakes that a new user is likely to make, each with the whole message that it gets. */
final class Mistakes {
    private Mistakes() {}

    /** The method's first failure, without the rerun command. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface Fails {
        String value();
    }

    /** Whole lines on the console, where nothing can or should fail. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface Prints {
        String value();
    }

    enum Os {
        MAC,
        LINUX
    }

    enum Door {
        SHUT,
        OPEN
    }

    enum Act {
        PUSH,
        PULL
    }

    static class InRules {
        @Fails("""
                @Constraint: 'admn' is not a parameter, in 'admn implies os == MAC'.
                The parameters are: os, admin.""")
        @Pairwise
        @Constraint("admn implies os == MAC")
        void misspeltParameter(Os os, boolean admin) {}

        @Fails("""
                @Constraint: 'LINUS' is neither a parameter nor a value of 'os', in 'os != LINUS'.
                The parameters are: os. For a value, write one of: MAC, LINUX.""")
        @Pairwise
        @Constraint("os != LINUS")
        void misspeltConstant(Os os) {}

        @Fails("""
                @Constraint: '=' is no operator at '= MAC' in 'os = MAC'.
                Compare with == or !=.""")
        @Pairwise
        @Constraint("os = MAC")
        void oneEqualsSign(Os os) {}

        @Fails("""
                @Constraint: '->' is no operator at '-> os == MAC' in 'admin -> os == MAC'.
                Write an if-then rule as 'a implies b'.""")
        @Pairwise
        @Constraint("admin -> os == MAC")
        void arrowForImplies(Os os, boolean admin) {}

        @Fails("""
                @Constraint: an operator is missing at 'admin then os == MAC' in 'if admin then os == MAC'.
                Write an if-then rule as 'a implies b'.""")
        @Pairwise
        @Constraint("if admin then os == MAC")
        void ifThen(Os os, boolean admin) {}

        @Fails("""
                @Constraint: comparisons cannot be chained, in '1 < n < 5'.
                Write 1 < n && n < 5.""")
        @Pairwise
        @Constraint("1 < n < 5")
        void chainOfComparisons(@Range("0..9") int n) {}

        @Fails("""
                @Constraint: 'LINUX' is a value of 'os', and is compared with no parameter, in 'os == MAC || LINUX'.
                Write os == LINUX, or list several values as os in (LINUX, ...).""")
        @Pairwise
        @Constraint("os == MAC || LINUX")
        void halfAComparison(Os os) {}

        @Fails("""
                @Constraint: 'supported' is not a parameter, in 'supported'.
                To use the Java method, write @Constraint(method = "supported").""")
        @Pairwise
        @Constraint("supported")
        void methodAsExpression(Os os) {}

        @Fails("""
                @Constraint: the method supported is not static.
                Make it static: cases are designed before any test instance exists.""")
        @Pairwise
        @Constraint(method = "supported")
        void ruleThatIsNotStatic(Os os) {}

        boolean supported(Os os) {
            return os == Os.MAC;
        }
    }

    static class InValues {
        @Fails("""
                parameter 'age': '18-65' is not a value of type Integer.
                Write the range as 18..65.""")
        @Boundaries
        void dashInARange(@Range("18-65") int age) {}

        @Fails("""
                parameter 'age': a comma means 'or', so '>= 18, <= 65' holds every value.
                Write both bounds as one range, such as 1..10.""")
        @Boundaries
        void commaBetweenBounds(@Range(">= 18, <= 65") int age) {}

        @Prints(
                "warning: The range of 'age' holds two values and none between them. Write 18..65, or list the two in @Values.")
        @Boundaries
        void commaBetweenEnds(@Range("18, 65") int age) {}

        @Fails("""
                parameter 'n': 'Integer.MAX_VALUE' is not a value of type Integer.
                Leave the end out to make it unbounded, as in '1..' or '>= 1'.""")
        @Boundaries
        void javaConstantAsAnEnd(@Range("1..Integer.MAX_VALUE") int n) {}

        @Fails("""
                parameter 'n': 'Cart.MAX_ITEMS' is not a value of type Integer.
                Java's constants are not known by name. Join one to the text, as in "1.." + Cart.MAX_ITEMS.""")
        @Boundaries
        void ownConstantAsAnEnd(@Range("1..Cart.MAX_ITEMS") int n) {}

        @Fails("""
                parameter 'price': '0.5' is not a value of type Integer.
                Write a whole number, or declare the parameter as BigDecimal or double.""")
        @Boundaries
        void wrongType(@Range("0.5..9.5") int price) {}

        @Prints("warning: The range of 'rate' holds no fraction. A BigDecimal steps by the last decimal place written,"
                + " so write more of them, as in 0.00..1.00.")
        @Boundaries
        void rateInWholeSteps(@Range("0..1") BigDecimal rate) {}

        @Fails("""
                parameter 'rate': the range '(0..1)' holds no value.
                A BigDecimal steps by the last decimal place written, so write more of them, as in 0.00..1.00.""")
        @Boundaries
        void openRateInWholeSteps(@Range("(0..1)") BigDecimal rate) {}

        @Fails("""
                parameter 'name': the range '1..30' needs an ordered type, and String is not one.
                Use @Length for a length or a size, or list the values with @Values.""")
        @Boundaries
        void rangeForLength(@Range("1..30") String name) {}

        @Fails("""
                parameter 'pages': '1, 2, 3' is not a value of type Integer.
                Give each value a string of its own: {"1", "2", "3"}.""")
        @Pairwise
        void numbersInOneString(@Values("1, 2, 3") int pages) {}

        @Prints("warning: 'lang' has the one value \"en, de\". Give each value a string of its own: {\"en\", \"de\"}.")
        @Pairwise
        void textsInOneString(@Values("en, de") String lang) {}

        @Fails("""
                parameter 'pages': '1..5' is not a value of type Integer.
                @Values lists single values. Write a range in @Range.""")
        @Pairwise
        void rangeAmongValues(@Values("1..5") int pages) {}

        @Fails("""
                parameter 'pages': 'null' is not a value of type Integer.
                Write withNull = true, on a parameter whose type is not primitive.""")
        @Pairwise
        void nullAmongValues(@Values({"1", "null"}) Integer pages) {}

        @Fails("""
                parameter 'size': '1L' is not a value of type Long.
                Write it without Java's suffix, as 1.""")
        @Pairwise
        void javaSuffix(@Values("1L") long size) {}
    }

    static class InAnnotations {
        @Fails("""
                InAnnotations.noValues: no parameter has values to choose from.
                Put @Values, @ValuesFrom, @Range or @Length on a parameter. Enums and booleans need none.""")
        @Boundaries
        void noValues(int age) {}

        @Fails("""
                InAnnotations.testBesideOurs: the method has both @Test and @Pairwise.
                Remove @Test: @Pairwise makes it a test by itself.""")
        @Test
        @Pairwise
        void testBesideOurs(Os os) {}

        @Fails("""
                InAnnotations.noTechnique: it has @Range, and no technique that would read it.
                Put a technique such as @Pairwise or @Boundaries on the method.""")
        void noTechnique(@Range("1..5") int n) {}

        @Fails("""
                InAnnotations.testForOurs: it has @Values, and no technique that would read it.
                Replace @Test with a technique such as @Pairwise or @Boundaries.""")
        @Test
        void testForOurs(@Values({"1", "2"}) int n) {}

        @Fails("""
                InAnnotations.rowsAlone: the rows of @CsvSource would not run.
                Add @ParameterizedTest, which runs them beside the generated cases.""")
        @Pairwise
        @CsvSource("MAC")
        void rowsAlone(Os os) {}

        @Fails("""
                [invalid] age=~17
                too young
                If this exception is how the code rejects an invalid case, add @InvalidThrows(IllegalStateException.class).""")
        @Boundaries
        void noInvalidThrows(@Range("18..") int age) {
            if (age < 18) {
                throw new IllegalStateException("too young");
            }
        }

        @Fails("""
                [invalid] age=~17
                too young
                Expected ArithmeticException. If this exception is the right one, write @InvalidThrows(IllegalStateException.class).""")
        @Boundaries
        @InvalidThrows(ArithmeticException.class)
        void wrongInvalidThrows(@Range("18..") int age) {
            noInvalidThrows(age);
        }

        @Prints(
                "warning: No case is invalid, so @InvalidThrows checks nothing. Let the model have invalid cases, or remove it.")
        @Pairwise
        @InvalidThrows(IllegalStateException.class)
        void nothingInvalid(Os os) {}
    }

    @Constraint("os == MAC")
    static class OnAClass {
        @Fails("""
                OnAClass.ruleOnTheClass: the @Constraint on the class OnAClass applies to no test.
                Put it on each test, or on an annotation of your own that they share.""")
        @Pairwise
        void ruleOnTheClass(Os os) {}
    }

    static class InModels {
        static final String DOOR = "[*] --> SHUT\nSHUT --> OPEN : PUSH\nOPEN --> SHUT : PULL";

        @Fails("""
                oss.pict: there is no such file beside InModels, at the class path's root or at ./oss.pict.
                Put it in src/test/resources/org/coverwright, or mend the name.""")
        @Pairwise(file = "oss.pict")
        void missingFile(Os os) {}

        @Fails("""
                @DecisionTable: 'fees.csv' is given as the model's text, and looks like a file's name.
                Write file = "fees.csv".""")
        @DecisionTable("fees.csv")
        void fileAsText(Os os, @Expected int fee) {}

        @Fails("""
                @DecisionTable: the table has 1 fault:
                  gap: no rule matches os=MAC, free=false; the nearest is 'rule 1' (line 2).
                Add a rule for each gap, or rule its inputs out with @Range or @Constraint. To test the rules meanwhile, set complete = false.
                If a column is an outcome, mark its parameter @Expected.""")
        @DecisionTable("os | free\n- | true")
        void noExpected(Os os, boolean free) {}

        @Fails("""
                @DecisionTable, line 1: the heading 'fees' binds to no parameter.
                Use one of: os, fee, or add the parameter. If the column holds only remarks, add remarks = "fees" to the annotation.""")
        @DecisionTable("os | fees\n- | 5")
        void misspeltHeading(Os os, @Expected int fee) {}

        @Fails("""
                @DecisionTable: the table has no | between its cells.
                Separate them with |, or read a CSV file with file = "...".""")
        @DecisionTable("os, fee\n-, 5")
        void commasInATable(Os os, @Expected int fee) {}

        @Fails("""
                @DecisionTable, line 2, column 'fee': 'n * 2' gives -4294967296, which 'fee' cannot hold, for n=-2147483648.
                Bound the inputs with @Range, or declare 'fee' with a wider type.""")
        @DecisionTable("n | fee\n- | n * 2")
        void formulaOverflows(int n, @Expected int fee) {}

        @Fails("""
                InModels.noEffect: the method takes no effect.
                Add an '@Expected boolean' parameter for each effect of the graph.""")
        @CauseEffect("ok = a and b")
        void noEffect(boolean a, boolean b, boolean ok) {}

        @Fails("""
                @ClassificationTree, line 1: 'small' is not a value of type Integer.
                Say which values the class holds, as in 'small = 1..9', or name a @Partition so.""")
        @ClassificationTree("size: small, large")
        void classWithoutValues(int size) {}

        @Fails("""
                @StateTransitions: the diagram has no start.
                Add a line such as: [*] --> Idle""")
        @StateTransitions("SHUT --> OPEN : PUSH")
        void noStart(Walk<Door, Act> walk) {}

        @Fails("""
                @StateTransitions: the diagram's events are constants of Act, which the Walk has as its states.
                Write Walk<Door, Act>: the states come first.""")
        @StateTransitions(DOOR)
        void swappedTypes(Walk<Act, Door> walk) {}

        @Fails("""
                walk=PUSH, PULL -> SHUT
                The test never took its walk. Call walk.run(...), or loop over its steps.""")
        @StateTransitions(DOOR)
        void walkNotTaken(Walk<Door, Act> walk) {}

        @Fails("""
                @Scenarios, line 2: 2a belongs to step 2, and there is none.
                Use one of: 1.""")
        @Scenarios("1. Pay\n2a. No money: fail")
        void extensionOfNoStep(Scenario scenario) {}

        @Fails("""
                @Syntax: '[a-z]+' defines no rule.
                Write name = elements or <name> ::= elements. Give a file as file = "...", and a regular expression as regex = "...".""")
        @Syntax("[a-z]+")
        void regexAsGrammar(String text) {}
    }
}
