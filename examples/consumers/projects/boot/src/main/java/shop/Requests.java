package shop;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import lombok.Builder;
import lombok.Data;
import lombok.Getter;
import lombok.NonNull;
import lombok.Singular;
import lombok.ToString;
import lombok.Value;
import lombok.experimental.SuperBuilder;

/** Request classes whose constructors, builders and setters Lombok writes. */
public final class Requests {
    private Requests() {}

    @Value
    public static class Line {
        UUID product;

        @Min(1)
        @Max(99)
        int qty;

        String unit = "piece";
        String note;
    }

    @Value
    @Builder
    public static class Basket {
        @NonNull
        @Size(max = 8)
        String owner;

        @Singular
        @Size(max = 3)
        List<@Valid Line> lines;

        @Singular
        Map<String, @Max(5) Integer> stamps;

        @Builder.Default
        String currency = "EUR";

        @Builder.Default
        int attempts = 0;

        @Builder.Default
        @Min(1)
        @Max(30)
        int days = 14;

        String note;
    }

    @Getter
    @ToString
    @SuperBuilder
    public abstract static class Message {
        @NotBlank
        @Size(max = 10)
        private final String sender;

        @Builder.Default
        private final String channel = "web";
    }

    @Getter
    @ToString(callSuper = true)
    @SuperBuilder
    public static class Complaint extends Message {
        @Min(1)
        @Max(5)
        private final int severity;

        @NotNull
        @Valid
        private final Line line;
    }

    @Data
    public static class Account {
        @Min(1)
        @Max(999)
        private final long number;

        @NotBlank
        @Size(max = 12)
        private String holder;

        private boolean isLocked;
        private int pageSize = 20;
        private String note;
    }
}
