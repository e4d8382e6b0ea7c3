package org.coverwright.examples.failing;

import org.coverwright.Constraint;
import org.coverwright.LockedCases;
import org.coverwright.Pairwise;
import org.coverwright.Values;

/** Fails on purpose: the model has gained a rule and a value since its lock was written. */
class StaleLockExample {

    @Pairwise
    @Constraint("zone == WORLD implies not express")
    @LockedCases("zones.csv")
    void ships(@Values({"HOME", "ISLANDS", "WORLD"}) String zone, boolean express) {}
}
