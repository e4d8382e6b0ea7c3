package org.coverwright.examples.orders;

import jakarta.validation.Valid;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Future;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /orders}. */
public record OrderRequest(
        @NotNull @Valid Customer customer,
        @NotNull @Size(min = 1, max = 5) List<@NotNull @Valid OrderLine> lines,
        @Future @Nullable LocalDate deliverOn,
        @Size(max = 3) @Nullable Map<@Size(min = 2, max = 10) String, @NotBlank String> notes,
        @AssertTrue boolean termsAccepted) {}
