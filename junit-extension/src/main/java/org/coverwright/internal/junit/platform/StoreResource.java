package org.coverwright.internal.junit.platform;

import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A value that Jupiter's store closes with its context. Older versions need CloseableResource, and newer AutoCloseable.
 */
@SuppressWarnings("try")
public interface StoreResource extends ExtensionContext.Store.CloseableResource, AutoCloseable {
    @Override
    void close() throws Exception;
}
