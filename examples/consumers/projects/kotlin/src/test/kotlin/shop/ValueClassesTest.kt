package shop

import org.coverwright.Boundaries
import org.coverwright.Constraint
import org.coverwright.DecisionTable
import org.coverwright.EachChoice
import org.coverwright.ErrorGuessing
import org.coverwright.Expected
import org.coverwright.InvalidThrows
import org.coverwright.Length
import org.coverwright.Pairwise
import org.coverwright.RandomCases
import org.coverwright.Range
import org.coverwright.TestCase
import org.coverwright.Values
import org.coverwright.ValuesFrom
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertTrue
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

@JvmInline
value class Sku(val code: String)

@JvmInline
value class Shots(val count: UByte) {
    init {
        require(count in 1u..4u)
    }
}

data class Brew(@Range("1..4") val shots: Shots, @Range("PT1S..PT9S", step = "PT1S") val time: Duration)

class ValueClassesTest {
    @Boundaries
    @ErrorGuessing
    @RandomCases
    fun unsigned(@Range("<= 10") n: UInt, case: TestCase) {
        assertEquals(n <= 10u, case.isValid)
    }

    @Boundaries
    fun wide(@Range(">= 9223372036854775808") n: ULong, @Range("1..200, null") small: UByte?, case: TestCase) {
        assertEquals(n > Long.MAX_VALUE.toULong() && (small == null || small in 1u..200u), case.isValid)
    }

    @Boundaries
    fun duration(@Range("PT1S..PT10S", step = "PT1S") wait: Duration, case: TestCase) {
        assertEquals(wait in 1.seconds..10.seconds, case.isValid)
    }

    @EachChoice
    fun provided(@ValuesFrom("skus") sku: Sku, @Values("x") other: Sku, @Length("2") counts: List<UShort>) {
        assertTrue(sku in skus() && other == Sku("x"))
        assertEquals(counts.size, counts.map { it.toInt() }.toSet().size)
    }

    @Boundaries
    @InvalidThrows(IllegalArgumentException::class)
    fun initRefuses(@Range("1..4") shots: Shots) {}

    @Boundaries
    @InvalidThrows(IllegalArgumentException::class)
    fun inDataClass(brew: Brew) {
        require(brew.time in 1.seconds..9.seconds)
    }

    @Pairwise
    @Constraint(method = "ordered")
    fun ruled(@Values("1", "4000000000") low: UInt, @Values("2", "3000000000") high: UInt) {
        assertTrue(low < high)
    }

    @Boundaries(reference = "half")
    fun referred(@Range(">= 4294967290") n: UInt, @Expected result: UInt) {
        assertEquals(n shr 1, result)
    }

    @DecisionTable(
        """
        | n             | fee        |
        | < 3000000000  | 1          |
        | >= 3000000000 | 4000000000 |
        """
    )
    fun unsignedTable(n: UInt, @Expected fee: UInt) {
        assertEquals(if (n < 3_000_000_000u) 1u else 4_000_000_000u, fee)
    }

    companion object {
        fun skus() = listOf(Sku("A1"), Sku("B2"))

        fun ordered(low: UInt, high: UInt) = low < high

        fun half(n: UInt) = n / 2u
    }
}
