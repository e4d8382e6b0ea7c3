package org.coverwright.examples.orders;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;

/** A postal address. */
public record Address(
        @NotBlank @Size(max = 60) String street,
        @NotNull @Pattern(regexp = "\\d{5}") String postcode) {}
