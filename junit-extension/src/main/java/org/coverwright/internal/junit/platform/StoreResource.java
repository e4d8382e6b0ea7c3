package org.coverwright.internal.junit.platform;

import org.junit.jupiter.api.extension.ExtensionContext;

/** What a store closes with its context: older JUnit versions look for the one interface, and newer for the other. */
@SuppressWarnings("try")
public interface StoreResource extends ExtensionContext.Store.CloseableResource, AutoCloseable {
    @Override
    void close() throws Exception;
}
