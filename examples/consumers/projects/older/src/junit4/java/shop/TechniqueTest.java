package shop;

import org.coverwright.Pairwise;

/** Its method cannot run, and must say so. */
public class TechniqueTest {
    @Pairwise
    public void pairs(boolean gift, boolean member) {}
}
