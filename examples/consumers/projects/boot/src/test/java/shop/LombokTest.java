package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.validation.Validation;
import jakarta.validation.Validator;
import java.util.Set;
import org.coverwright.Boundaries;
import org.coverwright.Pairwise;
import org.coverwright.TestCase;
import shop.Requests.Account;
import shop.Requests.Basket;
import shop.Requests.Complaint;
import shop.Requests.Line;

class LombokTest {
    private static final Validator VALIDATOR =
            Validation.buildDefaultValidatorFactory().getValidator();

    @Boundaries
    void value(Line line, TestCase testCase) {
        assertValidatorAgrees(line, testCase);
        assertThat(line.getUnit()).isEqualTo("piece");
        assertThat(line.getProduct()).isNotNull();
        assertThat(line.getNote()).isNotEmpty();
    }

    @Boundaries
    void builder(Basket basket, TestCase testCase) {
        assertValidatorAgrees(basket, testCase);
        assertThat(basket.getCurrency()).isEqualTo("EUR");
        assertThat(basket.getAttempts()).isZero();
        assertThat(basket.getNote()).isNotEmpty();
        // Only the builder makes the list unmodifiable.
        assertThatThrownBy(() -> basket.getLines().add(null)).isInstanceOf(UnsupportedOperationException.class);
    }

    @Boundaries
    void superBuilder(Complaint complaint, TestCase testCase) {
        assertValidatorAgrees(complaint, testCase);
        assertThat(complaint.getChannel()).isEqualTo("web");
    }

    @Pairwise
    void data(Account account, TestCase testCase) {
        assertValidatorAgrees(account, testCase);
        assertThat(testCase.values()).containsEntry("isLocked", account.isLocked());
        assertThat(account.getPageSize()).isEqualTo(20);
        assertThat(account.getNote()).isNotEmpty();
    }

    private static void assertValidatorAgrees(Object request, TestCase testCase) {
        assertThat(VALIDATOR.validate(request))
                .extracting(violation -> violation.getPropertyPath().toString())
                .hasSameElementsAs(
                        testCase.violation().map(each -> Set.of(each.path())).orElse(Set.of()));
    }
}
