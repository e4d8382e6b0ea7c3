package shop;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.coverwright.Pairwise;
import org.coverwright.ValuesFrom;

/** Only the fork that runs it can know its cases. One fails until the property "fixed" is set. */
class LateTest {
    static List<String> docks() {
        return List.of("north", "south");
    }

    @Pairwise
    void late(@ValuesFrom("docks") String dock) {
        System.out.println("ran late");
        assertTrue(dock.equals("north") || Boolean.getBoolean("fixed"));
    }
}
