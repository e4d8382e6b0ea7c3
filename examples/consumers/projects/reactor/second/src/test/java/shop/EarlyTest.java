package shop;

import org.coverwright.Pairwise;

class EarlyTest {
    @Pairwise
    void listed(boolean member) {}
}
