package shop;

/** Its initialiser has an effect that a test can see. */
enum Carrier {
    POST,
    COURIER;

    static {
        Journal.note("initialised Carrier");
        AisleTest.carriersKnown = true;
    }
}
