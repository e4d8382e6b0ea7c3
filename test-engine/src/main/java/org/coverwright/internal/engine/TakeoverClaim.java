package org.coverwright.internal.engine;

import org.coverwright.internal.junit.platform.JupiterIds;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;

/**
 * Says that the engine has taken Jupiter's tests in the discovery that is under way on this thread, and lasts until that
 * discovery ends. It is one half of a handshake: {@link DuplicateFilter} empties Jupiter's own tree only under a claim,
 * and a claim that no filter saw is given back.
 */
final class TakeoverClaim {
    private static final ThreadLocal<TakeoverClaim> CURRENT = new ThreadLocal<>();
    private static final UniqueId JUPITER = UniqueId.forEngine(JupiterIds.ENGINE);

    private boolean confirmed;
    private boolean emptied;

    private TakeoverClaim(boolean confirmed) {
        this.confirmed = confirmed;
    }

    /** A claim on tests that Jupiter finds too. */
    static TakeoverClaim open() {
        var claim = new TakeoverClaim(false);
        CURRENT.set(claim);
        return claim;
    }

    /** A claim that needs no filter, because Jupiter is excluded. */
    static TakeoverClaim unopposed() {
        return new TakeoverClaim(true);
    }

    static void forget() {
        CURRENT.remove();
    }

    /**
     * Confirms the claim, and empties the tree that the node is in if that is Jupiter's own. Only the root tells the two
     * trees apart. All of it goes at once, so that no other filter is asked about a test twice.
     */
    static void removeDuplicates(TestDescriptor node) {
        TakeoverClaim claim = CURRENT.get();
        if (claim == null || claim.emptied) {
            return;
        }
        claim.confirmed = true;
        TestDescriptor root = node;
        while (root.getParent().isPresent()) {
            root = root.getParent().get();
        }
        if (root.getUniqueId().equals(JUPITER)) {
            claim.emptied = true;
            DescriptorTrees.removeChildren(root);
        }
    }

    /** Ends the handshake, and returns whether our engine is to run the tests. */
    boolean settle() {
        if (this.equals(CURRENT.get())) {
            forget();
        }
        if (confirmed || isUnderTestKit()) {
            return true;
        }
        System.getLogger(TakeoverClaim.class.getName())
                .log(
                        System.Logger.Level.WARNING,
                        "This launcher does not register post-discovery filters, so Coverwright leaves its cases to the"
                                + " junit-jupiter engine. They run only if that engine is registered.");
        return false;
    }

    // EngineTestKit runs one engine without filters, and its request does not say so.
    private static boolean isUnderTestKit() {
        return StackWalker.getInstance()
                .walk(frames -> frames.map(StackWalker.StackFrame::getClassName)
                        .dropWhile(name -> !name.endsWith(".EngineDiscoveryOrchestrator"))
                        .filter(name -> !name.endsWith(".EngineDiscoveryOrchestrator") && name.startsWith("org.junit."))
                        .findFirst())
                .filter(caller -> caller.endsWith(".EngineTestKit"))
                .isPresent();
    }
}
