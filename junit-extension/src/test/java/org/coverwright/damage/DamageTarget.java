package org.coverwright.damage;

/**
 * A parser, with all that follows it, and a sound input to damage.
 *
 * @param rounds how many mutants an ordinary run tries
 */
record DamageTarget(String name, int rounds, String sample, Reader reader) {

    @FunctionalInterface
    interface Reader {
        /** Whether the text was read. False if it was refused with a place and a remedy; anything else is thrown. */
        boolean reads(String text) throws Exception;
    }
}
