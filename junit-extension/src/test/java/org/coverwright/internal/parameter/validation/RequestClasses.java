package org.coverwright.internal.parameter.validation;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.GroupSequence;
import jakarta.validation.OverridesAttribute;
import jakarta.validation.Payload;
import jakarta.validation.ReportAsSingleViolation;
import jakarta.validation.Valid;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Future;
import jakarta.validation.constraints.FutureOrPresent;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Null;
import jakarta.validation.constraints.Past;
import jakarta.validation.constraints.PastOrPresent;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import jakarta.validation.groups.ConvertGroup;
import jakarta.validation.groups.Default;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hibernate.validator.constraints.CodePointLength;
import org.hibernate.validator.constraints.CompositionType;
import org.hibernate.validator.constraints.ConstraintComposition;
import org.hibernate.validator.constraints.CreditCardNumber;
import org.hibernate.validator.constraints.EAN;
import org.hibernate.validator.constraints.ISBN;
import org.hibernate.validator.constraints.Length;
import org.hibernate.validator.constraints.Range;
import org.hibernate.validator.constraints.URL;
import org.hibernate.validator.constraints.UUID;
import org.hibernate.validator.constraints.UniqueElements;
import org.hibernate.validator.constraints.br.CPF;
import org.hibernate.validator.constraints.time.DurationMax;
import org.hibernate.validator.constraints.time.DurationMin;

/** Request classes as teams write them, with none of our annotations. */
final class RequestClasses {
    private RequestClasses() {}

    record Dates(
            @Past LocalDate born,
            @NotNull @PastOrPresent LocalDate signed,
            @Future Instant expires,
            @FutureOrPresent YearMonth card,
            @Past Year built,
            @Future LocalDateTime due,
            @PastOrPresent OffsetDateTime seen,
            @FutureOrPresent ZonedDateTime starts,
            @Past Date legacy,
            @Future Calendar reminder,
            @Past LocalTime woke,
            @Size(max = 2) List<@NotNull @Future LocalDate> visits) {}

    record Texts(
            @Digits(integer = 3, fraction = 2) String price,
            @Min(5) @Max(10) String count,

            @Positive @Pattern(regexp = "\\d+") @Size(max = 4)
            String pin,

            @Email @Pattern(regexp = ".*@corp\\.com") String work,
            @Email(regexp = ".*[.]org") @Size(max = 30) String charity,
            @Size(max = 8) @Pattern(regexp = "[a-z]*") String tag,
            @Size(min = 3) @Pattern(regexp = "[A-Z]+") String code,

            @NotBlank @Pattern(regexp = "^(?=.*[A-Z])(?=.*\\d).{8,}$")
            String password,

            @Pattern(regexp = "(?>a+)b") String atomic,
            @DecimalMin("0.1") @DecimalMax("0.7") float share) {}

    record Vendor(
            @Length(min = 2, max = 6) String name,
            @Range(min = 1, max = 9) int level,
            @Range(max = 50) String spelt,
            @URL String site,

            @URL(protocol = "https", host = "shop.example", port = 8443) @Size(max = 40)
            String shop,

            @URL(regexp = ".*\\.pdf") String paper,
            @UniqueElements @Size(max = 4) List<@Min(1) @Max(9) Integer> picks,
            @UniqueElements List<String> names,

            @DurationMin(seconds = 1) @DurationMax(hours = 1, inclusive = false)
            Duration timeout) {}

    record Checked(
            @UUID String id,

            @UUID(version = 7, letterCase = UUID.LetterCase.UPPER_CASE)
            String ordered,

            @NotNull @CreditCardNumber String card,
            @ISBN String book,
            @EAN(type = EAN.Type.EAN8) String article,
            @CPF String taxpayer,
            @CodePointLength(min = 2, max = 4) String initials) {}

    interface Create {}

    interface Update extends Default {}

    interface Strict {}

    @GroupSequence({Create.class, Strict.class})
    interface InTurn {}

    record Address(
            @NotBlank String city,

            @NotNull(groups = Strict.class) @Size(max = 5, groups = Strict.class)
            String zip) {}

    record Account(
            @Null(groups = Create.class) @NotNull(groups = Update.class)
            Long id,

            @NotBlank(groups = {Default.class, Update.class})
            String name,

            @Min(value = 18, groups = Create.class) @Min(value = 21, groups = Strict.class)
            int age,

            @Valid @ConvertGroup(from = Create.class, to = Strict.class)
            Address home,

            @Size(max = 2) List<@Valid @ConvertGroup(from = Default.class, to = Strict.class) Address> others) {}

    @GroupSequence({Redefined.class, Strict.class})
    record Redefined(
            @Min(1) int count,
            @Max(value = 5, groups = Strict.class) int level,
            @Valid Address address) {}

    @NotBlank
    @Size(min = 3, max = 8)
    @Constraint(validatedBy = {})
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.FIELD, ElementType.TYPE_USE, ElementType.ANNOTATION_TYPE})
    @interface Sku {
        String message() default "";

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};

        @OverridesAttribute(constraint = Size.class, name = "max")
        int longest() default 8;
    }

    @Sku(longest = 4)
    @Pattern(regexp = "[A-Z]+")
    @ReportAsSingleViolation
    @Constraint(validatedBy = {})
    @Retention(RetentionPolicy.RUNTIME)
    @interface ShortSku {
        String message() default "";

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};
    }

    @ConstraintComposition(CompositionType.OR)
    @Max(3)
    @Min(20)
    @ReportAsSingleViolation
    @Constraint(validatedBy = {})
    @Retention(RetentionPolicy.RUNTIME)
    @interface SmallOrLarge {
        String message() default "";

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};
    }

    record Composed(
            @Sku String sku,
            @ShortSku String brief,
            List<@Sku(longest = 5) String> parts,
            @SmallOrLarge int size) {}

    @Constraint(validatedBy = EvenValidator.class)
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.FIELD, ElementType.TYPE_USE, ElementType.PARAMETER})
    @interface Even {
        String message() default "";

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};
    }

    public static class EvenValidator implements ConstraintValidator<Even, Integer> {
        @Override
        public boolean isValid(Integer value, ConstraintValidatorContext context) {
            return value == null || value % 2 == 0;
        }
    }

    @Constraint(validatedBy = StartsWithValidator.class)
    @Retention(RetentionPolicy.RUNTIME)
    @interface StartsWith {
        String message() default "";

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};

        String value();

        int digits() default 0;
    }

    public static class StartsWithValidator implements ConstraintValidator<StartsWith, String> {
        private String regex;

        @Override
        public void initialize(StartsWith constraint) {
            regex = constraint.value() + "\\d{" + constraint.digits() + "}.*";
        }

        @Override
        public boolean isValid(String value, ConstraintValidatorContext context) {
            return value == null || value.matches(regex);
        }
    }

    @Constraint(validatedBy = SumValidator.class)
    @Retention(RetentionPolicy.RUNTIME)
    @interface SumUnder100 {
        String message() default "";

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};
    }

    public static class SumValidator implements ConstraintValidator<SumUnder100, List<Integer>> {
        @Override
        public boolean isValid(List<Integer> values, ConstraintValidatorContext context) {
            return values == null
                    || values.stream().mapToInt(each -> each == null ? 0 : each).sum() < 100;
        }
    }

    record Custom(
            @Even @Min(1) @Max(99) int seats,
            @StartsWith("X-") @Size(max = 6) String code,
            @Size(max = 3) List<@Even Integer> pairs,
            @SumUnder100 @Size(max = 3) List<@Min(0) @Max(70) Integer> shares) {}

    @Constraint(validatedBy = RisingValidator.class)
    @Retention(RetentionPolicy.RUNTIME)
    @interface Rising {
        String message() default "";

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};

        String blames() default "";
    }

    interface Span {
        int from();

        int to();
    }

    public static class RisingValidator implements ConstraintValidator<Rising, Span> {
        private String blames;

        @Override
        public void initialize(Rising constraint) {
            blames = constraint.blames();
        }

        @Override
        public boolean isValid(Span span, ConstraintValidatorContext context) {
            if (!blames.isEmpty()) {
                context.disableDefaultConstraintViolation();
                context.buildConstraintViolationWithTemplate("")
                        .addPropertyNode(blames)
                        .addConstraintViolation();
            }
            return span == null || span.from() < span.to();
        }
    }

    @Rising
    record Floors(@Min(0) @Max(9) int from, @Min(0) @Max(9) int to) implements Span {}

    @Rising(blames = "to")
    record Pages(int from, int to) implements Span {}

    record Plain(int from, int to) implements Span {}

    record Stay(
            @NotNull @Future LocalDate from,
            @NotNull @Future LocalDate to,
            @Size(max = 3) String note) {
        @AssertTrue
        boolean isOrdered() {
            return from == null || to == null || from.isBefore(to);
        }
    }

    static class Passwords {
        @NotNull
        @Size(min = 8, max = 12)
        private String password;

        private String again;

        @AssertTrue
        public boolean isRepeated() {
            return password == null || password.equals(again);
        }
    }

    record Trip(
            @Size(max = 3) List<@Valid Floors> floors,

            @NotNull @Valid Stay stay) {}

    record Excerpt(@Rising Plain plain) {}

    record Tree(@NotBlank String name, @Size(max = 2) List<@Valid Tree> children) {}

    record Containers(
            @Size(max = 3) Set<@Email String> mails,
            Set<@Pattern(regexp = "[A-Z]{2}") String> countries,
            @Size(min = 1, max = 1) Map<@Email String, @Min(1) Integer> quota,
            Optional<@Size(max = 5) String> coupon,
            @Size(max = 2) Collection<@NotBlank String> notes,
            @Valid Tree tree) {}

    /** What Lombok generates for {@code @Value}. */
    static final class ValueShape {
        @NotBlank
        private final String name;

        private final String note;

        @Past
        private final LocalDate born;

        public ValueShape(String name, String note, LocalDate born) {
            this.name = name;
            this.note = note;
            this.born = born;
        }

        public String getName() {
            return name;
        }

        @Override
        public String toString() {
            return "ValueShape(name=" + name + ", note=" + note + ", born=" + born + ")";
        }
    }

    /** What Lombok generates for {@code @Builder}. */
    static final class BuilderShape {
        @Min(1)
        private final int count;

        private final String note;

        BuilderShape(int count, String note) {
            this.count = count;
            this.note = note;
        }

        public static BuilderShapeBuilder builder() {
            return new BuilderShapeBuilder();
        }

        public static class BuilderShapeBuilder {
            private int count;
            private String note;

            public BuilderShapeBuilder count(int count) {
                this.count = count;
                return this;
            }

            public BuilderShapeBuilder note(String note) {
                this.note = note;
                return this;
            }

            public BuilderShape build() {
                return new BuilderShape(count, note);
            }
        }
    }

    /** What Lombok generates for {@code @Data} with one final field. */
    static class DataShape {
        @NotNull
        private final Long id;

        @Size(max = 4)
        private String name;

        public DataShape(Long id) {
            this.id = id;
        }

        public void setName(String name) {
            this.name = name;
        }
    }

    record Shapes(
            @Valid ValueShape value,
            @Valid BuilderShape built,
            @Valid DataShape data) {}

    enum Tier {
        BASIC,
        GOLD
    }

    record Order(
            Long id, @NotNull Tier tier, @Min(0) @Max(999) int total) {}

    static class OrderBean {
        private String note;

        @NotNull
        private Tier tier;

        @Min(0)
        @Max(999)
        int total;
    }
}
