package shop;

import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A resource that all classes share through the root store. */
class Warehouse implements BeforeAllCallback {
    static boolean open;

    private static final class Doors implements ExtensionContext.Store.CloseableResource, AutoCloseable {
        Doors() {
            open = true;
            Journal.note("warehouse opened");
        }

        @Override
        public void close() {
            open = false;
            Journal.note("warehouse closed");
        }
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).getOrComputeIfAbsent("doors", key -> new Doors());
    }
}
