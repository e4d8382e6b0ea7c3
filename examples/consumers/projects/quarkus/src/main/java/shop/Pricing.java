package shop;

import jakarta.enterprise.context.ApplicationScoped;

@ApplicationScoped
public class Pricing {
    public enum Tier {
        GUEST,
        MEMBER
    }

    public int fee(Tier tier, int total) {
        if (total < 0) {
            throw new IllegalArgumentException("a negative total");
        }
        return tier == Tier.MEMBER && total >= 50 ? 0 : 5;
    }
}
