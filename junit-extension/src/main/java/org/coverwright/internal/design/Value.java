package org.coverwright.internal.design;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One value that a parameter can take.
 *
 * @param key what tells this value from the parameter's others, the same on every JVM; case ids are made from it,
 *     so it holds nothing that the value's own {@code toString} hides
 * @param label how names and reports show it
 * @param sample an instance for constraints and criteria to read; a test never gets it unless it is immutable
 * @param fresh makes the instance that one case gets
 * @param owned whether each fresh instance belongs to its case alone, which then closes it if it is closeable
 * @param partition the name of the class that it stands for, if the user gave one
 */
public record Value(
        String key,
        String label,
        boolean valid,
        @Nullable Object sample,
        InstanceFactory fresh,
        boolean owned,
        @Nullable String partition) {

    /**
     * Stands for a part that a case does not have, such as the postcode of an address that is null. It is in no name, no
     * id and no coverage item. Rules read it as null, and its instance is this constant itself.
     */
    public static final Value ABSENT = new Value("absent", "-", true, null, () -> Value.ABSENT, false, null);

    /** Makes a value's instance. */
    @FunctionalInterface
    public interface InstanceFactory {
        @Nullable
        Object create();
    }

    /** A valid value that is immutable, so that all cases can share it. */
    public static Value constant(String key, String label, @Nullable Object instance) {
        return new Value(key, label, true, instance, () -> instance, false, null);
    }

    /** A valid value that is made anew for each case. */
    public static Value made(String key, String label, @Nullable Object sample, InstanceFactory fresh) {
        return new Value(key, label, true, sample, fresh, true, null);
    }

    private record RestatedFactory(InstanceFactory own) implements InstanceFactory {
        @Override
        public @Nullable Object create() {
            return own.create();
        }
    }

    /** The value as a part that its holder's label shows already, such as the first of {@code [1, 2]}. Names leave it out. */
    public Value restated() {
        return new Value(key, label, valid, sample, new RestatedFactory(ownFactory()), owned, partition);
    }

    public boolean isRestated() {
        return fresh instanceof RestatedFactory;
    }

    /** The factory that the value was made with, whether or not it is {@link #restated}. */
    public InstanceFactory ownFactory() {
        return fresh instanceof RestatedFactory restated ? restated.own : fresh;
    }

    public boolean isAbsent() {
        return fresh.equals(ABSENT.fresh);
    }

    public Value withValidity(boolean isValid) {
        return isValid == valid ? this : new Value(key, label, isValid, sample, fresh, owned, partition);
    }

    public Value withKey(String newKey) {
        return new Value(newKey, label, valid, sample, fresh, owned, partition);
    }

    public Value withLabel(String newLabel) {
        return new Value(key, newLabel, valid, sample, fresh, owned, partition);
    }

    public Value inPartition(String name) {
        return new Value(key, label, valid, sample, fresh, owned, name);
    }

    // The three methods below ignore the sample: it is a user's object, whose own methods may throw or never end.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value that
                && key.equals(that.key)
                && label.equals(that.label)
                && valid == that.valid
                && fresh.equals(that.fresh)
                && owned == that.owned
                && Objects.equals(partition, that.partition);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return label;
    }
}
