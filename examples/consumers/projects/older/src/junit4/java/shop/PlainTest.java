package shop;

import static org.junit.Assert.assertEquals;

import org.junit.Ignore;
import org.junit.Test;

public class PlainTest {
    @Test
    public void adds() {
        assertEquals(2, 1 + 1);
    }

    @Test
    @Ignore
    public void ignored() {}
}
