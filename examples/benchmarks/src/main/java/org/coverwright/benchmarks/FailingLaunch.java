package org.coverwright.benchmarks;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a class, formats each failure's trace once as a build tool must, and prints the process's CPU seconds. */
public final class FailingLaunch {
    private FailingLaunch() {}

    /** @param arguments the number of tests that must fail, and the class */
    public static void main(String[] arguments) {
        var failed = new AtomicInteger();
        var nowhere = new PrintWriter(Writer.nullWriter());
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(arguments[1]))
                                .build(),
                        new TestExecutionListener() {
                            @Override
                            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                                result.getThrowable().ifPresent(thrown -> {
                                    failed.incrementAndGet();
                                    thrown.printStackTrace(nowhere);
                                });
                            }
                        });
        if (failed.get() != Integer.parseInt(arguments[0])) {
            throw new IllegalStateException(failed + " tests failed, not " + arguments[0]);
        }
        System.out.println(
                ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1000.0);
    }
}
