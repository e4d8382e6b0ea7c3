package org.coverwright;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How the objects that providers give are shown, told apart and kept from changing. */
class ProvidedObjectsTest {
    record Login(String user, String password) {
        @Override
        public String toString() {
            return "Login(" + user + ")";
        }
    }

    record Account(Login login, int number) {}

    static final class Headers extends LinkedHashMap<String, String> {
        Headers(String token) {
            put("Authorization", token);
        }

        @Override
        public String toString() {
            return "Headers" + keySet();
        }
    }

    static final class Token {
        final String text;

        Token(String text) {
            this.text = text;
        }

        @Override
        public String toString() {
            return "***";
        }
    }

    static class Secrets {
        static final List<String> SEEN = new ArrayList<>();
        static List<String> passwords = List.of();

        static List<Object> nested() {
            var login = new Login("ann", "hunter2");
            return List.of(
                    login,
                    new Account(login, 1),
                    List.of(Optional.of(login)),
                    Map.of("k", new Login[] {login}),
                    new Headers("hunter2"),
                    Collections.unmodifiableMap(new Headers("hunter22")));
        }

        @Pairwise
        void fails(@ValuesFrom("nested") Object value, boolean flag) {
            assertThat(flag).isFalse();
        }

        static Stream<Token> tokens() {
            return passwords.stream().map(Token::new);
        }

        static List<Token> expired() {
            return List.of(new Token("old"));
        }

        @Pairwise
        void alike(@ValuesFrom(value = "tokens", invalid = "expired") Token token) {
            SEEN.add(token.text);
        }
    }

    @Test
    void aValueIsShownByItsOwnToStringAtAnyDepth() {
        assertThat(Cases.labels(Designs.of(Secrets.class, "fails"), 0))
                .containsExactlyInAnyOrder(
                        "Login(ann)",
                        "Account[Login(ann), 1]",
                        "[Optional[Login(ann)]]",
                        "{k=[Login(ann)]}",
                        "Headers[Authorization]",
                        "Headers[Authorization] #2");
    }

    @Test
    void whatAToStringHidesIsWrittenNowhere() throws IOException {
        Run run = Run.ofMethod(Secrets.class, "fails");

        var written = new StringBuilder(run.console() + run.outcomes());
        try (Stream<Path> files = Files.walk(run.reportDir())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                written.append(textOf(file));
            }
        }
        assertThat(run.failures()).hasSize(6);
        assertThat(written.toString()).contains("Login(ann)").doesNotContain("hunter2");
    }

    private static String textOf(Path file) throws IOException {
        var text = new StringBuilder(new String(Files.readAllBytes(file), UTF_8));
        try (InputStream in = Files.newInputStream(file);
                var zip = new ZipInputStream(in)) {
            while (zip.getNextEntry() != null) {
                text.append(new String(zip.readAllBytes(), UTF_8));
            }
        }
        return text.toString();
    }

    @Test
    void valuesThatReadAlikeAreDistinctCasesInOneOrder() {
        for (List<String> order : List.of(List.of("a", "b"), List.of("b", "a"))) {
            Secrets.passwords = order;
            Secrets.SEEN.clear();

            assertThat(Run.ofMethod(Secrets.class, "alike").passed())
                    .containsExactly("token=***", "token=*** #2", "[invalid] token=~*** #3");
            assertThat(Secrets.SEEN).containsExactly("a", "b", "old");
        }
    }

    @Test
    void anIdDoesNotDependOnWhatIsHidden() {
        assertThat(idsWith("a", "b")).doesNotHaveDuplicates().isEqualTo(idsWith("x", "y"));
    }

    private static List<String> idsWith(String... passwords) {
        Secrets.passwords = List.of(passwords);
        return Coverwright.design(Secrets.class, "alike").cases().stream()
                .map(TestCase::id)
                .toList();
    }

    @Test
    void aTrueRepeatIsStillRefused() {
        assertThatThrownBy(() -> idsWith("a", "a")).hasMessageContaining("'***' is given twice");
    }

    record Card(
            @Length("1..9") String holder,
            @Range("1000..9999") int pin) {
        @Override
        public String toString() {
            return "Card(" + holder + ")";
        }
    }

    static class Rows {
        static int pin;

        static List<Card> cards() {
            return List.of(new Card("ann", pin));
        }

        @ParameterizedTest
        @MethodSource("cards")
        @InputCoverage
        void pays(Card card) {}
    }

    @Test
    void aHandWrittenRowKeepsWhatItsRecordHides() {
        Rows.pin = 4711;
        Run first = Run.of(Rows.class);
        Rows.pin = 4712;
        Run second = Run.of(Rows.class);

        assertThat(first.test("pays").get("cases").toString()).contains("holder=ann, pin=<hidden>");
        assertThat(first.test("pays")).isEqualTo(second.test("pays"));
    }

    static class Kept {
        static Object value = "";

        static List<Object> values() {
            return List.of(value);
        }

        @Pairwise
        @SuppressWarnings("unchecked")
        void changes(@ValuesFrom("values") Object given, boolean flag) {
            Object inner = given;
            while (!(inner instanceof StringBuilder || inner instanceof Collection<?> items && items.contains("a"))) {
                inner = inner instanceof Map<?, ?> map
                        ? map.values().iterator().next()
                        : inner instanceof Optional<?> optional
                                ? optional.get()
                                : ((Collection<?>) inner).iterator().next();
            }
            if (inner instanceof StringBuilder text) {
                text.reverse();
            } else if (inner instanceof List<?> list) {
                assertThat((List<Object>) list).containsExactly("b", "a");
                Collections.swap(list, 0, 1);
            } else {
                assertThat(((Collection<?>) inner).remove("b")).isTrue();
            }
        }
    }

    static List<Object> containers() {
        List<String> items = List.of("b", "a");
        return List.of(
                Arrays.asList("b", "a"),
                new CopyOnWriteArrayList<>(items),
                new CopyOnWriteArraySet<>(items),
                new ConcurrentLinkedQueue<>(items),
                new PriorityQueue<>(items),
                new ArrayBlockingQueue<>(2, false, items),
                new PriorityBlockingQueue<>(items),
                Collections.synchronizedList(new ArrayList<>(items)),
                Collections.synchronizedSortedSet(new TreeSet<>(items)),
                new ArrayList<>(items).subList(0, 2),
                List.of(new ArrayList<>(items)),
                Set.of(new ArrayList<>(items)),
                Optional.of(new ArrayList<>(items)),
                Map.of("k", new ArrayList<>(items)),
                new ConcurrentHashMap<>(Map.of("k", new ArrayList<>(items))),
                Collections.synchronizedMap(new HashMap<>(Map.of("k", new ArrayList<>(items)))));
    }

    @ParameterizedTest
    @MethodSource("containers")
    void eachCaseGetsItsOwnCopyOfAKeptContainer(Object container) {
        Kept.value = container;

        Run run = Run.of(Kept.class);

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSize(2);
    }

    @Test
    void aSharedObjectThatHasChangedFailsTheNextCase() {
        Kept.value = new StringBuilder("ba");

        Run run = Run.of(Kept.class);

        assertThat(run.passed()).hasSize(1);
        assertThat(run.failures()).singleElement().asString().contains("from 'ba' to 'ab'", "Make the object anew");
    }

    static final class Broken {
        final String how;

        Broken(String how) {
            this.how = how;
        }

        @Override
        public String toString() {
            if (how.equals("throws")) {
                throw new IllegalStateException("no session");
            }
            return how.equals("recurses") ? "(" + this + ")" : how;
        }

        @Override
        public int hashCode() {
            return how.equals("recurses") ? hashCode() + 1 : Integer.parseInt(how);
        }

        @Override
        public boolean equals(Object other) {
            return this == other;
        }
    }

    static class Unreadable {
        static Object value = "";

        static List<Object> bare() {
            return List.of(value);
        }

        static List<Object> labelled() {
            return List.of(
                    Named.of("one", new Broken("throws")), Named.of("two", new Broken("recurses")), new Broken("fine"));
        }

        @Pairwise
        void unlabelled(@ValuesFrom("bare") Object value) {}

        @Pairwise
        @Constraint("value != null")
        void pairs(@ValuesFrom("labelled") Object value, boolean flag) {}

        @Boundaries
        @Partitions
        @ErrorGuessing
        @RandomCases
        void others(@ValuesFrom("labelled") Broken value, @Range("1..3") int count) {}

        @ClassificationTree
        void tree(@ValuesFrom("labelled") Broken value) {}

        @DecisionTable("""
                | value | flag | result |
                | one   | -    | 1      |
                | two   | -    | 2      |
                | fine  | -    | 3      |
                """)
        void table(@ValuesFrom("labelled") Broken value, boolean flag, @Expected int result) {}
    }

    @ParameterizedTest
    @CsvSource({"throws, toString threw java.lang.IllegalStateException: no session", "recurses, never ends"})
    void aToStringThatFailsIsNamedWithItsRemedy(String how, String problem) {
        for (Object value : List.of(new Broken(how), List.of(new Broken(how)))) {
            Unreadable.value = value;

            assertThatThrownBy(() -> Designs.of(Unreadable.class, "unlabelled"))
                    .isInstanceOf(ModelException.class)
                    .hasMessageContainingAll(problem, "Named.of")
                    .hasMessageNotContaining("@BeforeAll");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pairs", "others", "tree", "table"})
    void aLabelledValueNeedsNeitherToStringNorHashCode(String method) {
        Run run = Run.ofMethod(Unreadable.class, method);

        assertThat(run.failures()).isEmpty();
        assertThat(String.join(" ", run.passed())).contains("value=one", "value=two", "value=fine");
    }
}
