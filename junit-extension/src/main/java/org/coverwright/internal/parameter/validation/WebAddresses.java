package org.coverwright.internal.parameter.validation;

import java.net.MalformedURLException;
import java.net.URL;
import java.util.List;

/** Texts for Hibernate's {@code @URL}, which takes the empty text and whatever {@link URL} can parse. */
public final class WebAddresses {
    private WebAddresses() {}

    /** An address that the constraint allows, then one that differs in each thing that it fixes, and two that are none. */
    public static List<String> examples(ValueConstraint url) {
        String protocol = url.text("protocol").isEmpty() ? "https" : url.text("protocol");
        String host = url.text("host").isEmpty() ? "example.com" : url.text("host");
        long port = url.number("port");
        String rest = (port < 0 ? "" : ":" + port) + "/a";
        return List.of(
                protocol + "://" + host + rest,
                (protocol.equals("http") ? "https" : "http") + "://" + host + rest,
                protocol + "://" + (url.text("host").isEmpty() ? host : "other.example") + rest,
                protocol + "://" + host + (port < 0 ? "" : ":" + (port + 1)) + "/a",
                host + "/a",
                "://" + host);
    }

    static boolean isAllowed(ValueConstraint constraint, String text) {
        if (text.isEmpty()) {
            return true;
        }
        try {
            var url = new URL(text);
            return List.of("", url.getProtocol()).contains(constraint.text("protocol"))
                    && List.of("", url.getHost()).contains(constraint.text("host"))
                    && List.of(-1L, (long) url.getPort()).contains(constraint.number("port"));
        } catch (MalformedURLException e) {
            return false;
        }
    }
}
