package org.coverwright.internal.design;

import java.util.HexFormat;
import java.util.List;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.SplitMix64;

/** A parameter, by name, with the value that a case gives it. */
public record ParameterValue(String parameter, Value value) {
    private static final int LABEL_LENGTH = 100;
    private static final int ID_DIGITS = 12;
    private static final long FNV_PRIME = 0x100000001b3L;

    /** A hash of the names and their values' keys, whatever their order, as twelve hex digits. */
    public static String digest(List<ParameterValue> assignments) {
        long sum = 0;
        if (assignments instanceof VariedInputs varied) {
            sum = varied.hash();
        } else {
            for (ParameterValue each : assignments) {
                sum += each.hash();
            }
        }
        return HexFormat.of().toHexDigits(sum, ID_DIGITS);
    }

    /** The FNV-1a hash of the name and the key, scrambled so that sums of such hashes differ too. Zero for an absent part. */
    long hash() {
        long hash = parameter.length();
        for (int i = 0; i < parameter.length(); i++) {
            hash = (hash ^ parameter.charAt(i)) * FNV_PRIME;
        }
        for (int i = 0; i < value.key().length(); i++) {
            hash = (hash ^ value.key().charAt(i)) * FNV_PRIME;
        }
        return value.isAbsent() ? 0 : SplitMix64.scramble(hash);
    }

    /** {@code age=18}, or {@code age=~17} for an invalid value. */
    @Override
    public String toString() {
        return DisplayText.visible(parameter) + "=" + label();
    }

    /** The value as a case's name shows it, with {@code ~} before an invalid one. */
    public String label() {
        return (value.valid() ? "" : "~") + DisplayText.capInMiddle(DisplayText.visible(value.label()), LABEL_LENGTH);
    }
}
