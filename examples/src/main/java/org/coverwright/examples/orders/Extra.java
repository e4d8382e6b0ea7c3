package org.coverwright.examples.orders;

import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;

/** A service that comes with a product, such as an engraving. */
@SuppressWarnings("NullAway.Init") // Jackson calls the setters.
public class Extra {
    @NotBlank
    @Size(max = 20)
    private String text;

    @NotNull
    @DecimalMin("0.50")
    @Digits(integer = 3, fraction = 2)
    private BigDecimal price;

    public String getText() {
        return text;
    }

    public void setText(String text) {
        this.text = text;
    }

    public BigDecimal getPrice() {
        return price;
    }

    public void setPrice(BigDecimal price) {
        this.price = price;
    }
}
