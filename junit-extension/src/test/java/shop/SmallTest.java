package shop;

/** Stands for the test class of that name in the stored reports, since the API asks for results by class. */
final class SmallTest {
    private SmallTest() {}
}
