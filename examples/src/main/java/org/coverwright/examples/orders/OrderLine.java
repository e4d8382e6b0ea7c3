package org.coverwright.examples.orders;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** So many of one product. */
public record OrderLine(
        @NotNull @Size(min = 3, max = 8) String sku,
        @Min(1) @Max(99) int qty,
        @Size(max = 2) @Nullable List<@Valid Extra> extras) {}
