package shop

import jakarta.validation.Valid
import jakarta.validation.constraints.Max
import jakarta.validation.constraints.Min
import jakarta.validation.constraints.Size
import org.coverwright.Boundaries
import org.coverwright.Length
import org.coverwright.Pairwise
import org.coverwright.RandomCases
import org.coverwright.Range
import org.coverwright.TestCase
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertTrue

data class Line(@Range("1..99") val qty: Int, val note: String, val unit: String = "piece", val discount: Int = 0)

data class Address(@Length("1..8") val postcode: String, val country: String = "NL")

data class Basket(
    @Length("1..3") val lines: List<Line>,
    val shipTo: Address,
    val billTo: Address? = null,
    val currency: String = "EUR",
    val label: String = "${lines.size} lines",
)

data class Room(@field:Min(1) @field:Max(4) val beds: Int = 2)

class Booking(
    @field:Size(max = 8) val guest: String,
    @field:Size(max = 5) val code: String?,
    @field:Valid val room: Room,
    @field:Valid val extras: List<Room>,
    val board: String = "breakfast",
) {
    @field:Max(9)
    var nights: Int = 1

    var source = "web"
}

class NestedTest {
    @Boundaries
    fun basket(basket: Basket, case: TestCase) = check(basket, case)

    @Pairwise
    @RandomCases
    fun combinedBasket(basket: Basket, case: TestCase) = check(basket, case)

    private fun check(basket: Basket, case: TestCase) {
        val addresses = listOfNotNull(basket.shipTo, basket.billTo)
        val valid = basket.lines.size in 1..3 &&
            basket.lines.all { it.qty in 1..99 } &&
            addresses.all { it.postcode.length in 1..8 }
        assertEquals(valid, case.isValid)
    }

    @Boundaries
    fun defaultsStay(basket: Basket) {
        assertEquals("EUR", basket.currency)
        assertEquals("${basket.lines.size} lines", basket.label)
        assertTrue(listOfNotNull(basket.shipTo, basket.billTo).all { it.country == "NL" }, "$basket")
        assertTrue(basket.lines.all { it.unit == "piece" && it.discount == 0 && it.note.isNotEmpty() }, "$basket")
    }

    @Boundaries
    fun plainClass(booking: Booking, case: TestCase) {
        val valid = booking.guest.length <= 8 &&
            booking.code.orEmpty().length <= 5 &&
            (booking.extras + booking.room).all { it.beds in 1..4 } &&
            booking.nights <= 9
        assertEquals(valid, case.isValid)
        assertEquals("breakfast" to "web", booking.board to booking.source)
    }
}
