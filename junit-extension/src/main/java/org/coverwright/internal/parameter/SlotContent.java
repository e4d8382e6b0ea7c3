package org.coverwright.internal.parameter;

/** A slot inside a collection, a map, an array, an {@code Optional} or a sealed type, and what it is there. */
public record SlotContent(ContentRole role, ValueSlot slot) {

    public enum ContentRole {
        /** The first element, or the value of a map's first entry. */
        FIRST,
        LAST,
        FIRST_KEY,
        LAST_KEY,
        /** Which {@link CollectionEnd} of a set or a map varies. The two cannot vary at once, since they could be equal. */
        POSITION,
        /** An {@code Optional}'s value. */
        PRESENT,
        SUBTYPE
    }

    /** For an element, a key or a map's value: the end of the container that it stands at. */
    public CollectionEnd end() {
        return role == ContentRole.LAST || role == ContentRole.LAST_KEY ? CollectionEnd.LAST : CollectionEnd.FIRST;
    }

    /** The least size at which the container has this content. A lone element is the first, where that varies too. */
    public int leastSizeIn(ValueSlot container) {
        return role == ContentRole.LAST && container.contents().get(0).role() == ContentRole.FIRST ? 2 : 1;
    }
}
