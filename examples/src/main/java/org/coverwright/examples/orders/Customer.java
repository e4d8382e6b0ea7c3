package org.coverwright.examples.orders;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** Who orders. Without {@code billTo}, the invoice goes with the goods. */
public record Customer(
        @NotBlank @Size(max = 40) String name,
        @NotNull @Email String email,
        @NotNull @Valid Address shipTo,
        @Valid @Nullable Address billTo) {}
