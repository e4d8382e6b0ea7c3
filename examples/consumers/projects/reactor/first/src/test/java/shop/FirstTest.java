package shop;

import org.coverwright.Pairwise;

class FirstTest {
    @Pairwise
    void listed(boolean gift) {}
}
