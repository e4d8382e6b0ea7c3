package org.coverwright.internal.report.page;

import org.coverwright.internal.report.stored.JsonFields;

/** Writes data for the page's script, as the text of an HTML element. */
final class PageJson {
    private PageJson() {}

    /** Only what could begin markup is escaped: quotes are a large part of the data. */
    static String of(JsonFields data) {
        return data.toString().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
