package org.coverwright.internal.report.stored;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object that is written and read key by key. A key that is missing, or holds the wrong type, gives an unchecked
 * exception. A null is written by leaving its key out.
 */
public final class JsonFields {
    private final JsonObject json;

    public JsonFields() {
        this(new JsonObject());
    }

    private JsonFields(JsonObject json) {
        this.json = json;
    }

    public static JsonFields parse(String text) {
        return of(JsonParser.parseString(text));
    }

    static JsonFields of(JsonElement object) {
        return new JsonFields(object.getAsJsonObject());
    }

    public JsonElement json() {
        return json;
    }

    public JsonFields put(String key, @Nullable String text) {
        return text == null ? this : put(key, new JsonPrimitive(text));
    }

    public JsonFields put(String key, Number number) {
        return put(key, new JsonPrimitive(number));
    }

    public JsonFields put(String key, @Nullable Boolean flag) {
        return flag == null ? this : put(key, new JsonPrimitive(flag));
    }

    /** Writes the bits in Base64, lowest first. */
    public JsonFields put(String key, BitSet bits) {
        return put(key, Base64.getEncoder().encodeToString(bits.toByteArray()));
    }

    public JsonFields put(String key, @Nullable JsonFields object) {
        return object == null ? this : put(key, object.json);
    }

    private JsonFields put(String key, JsonElement element) {
        json.add(key, element);
        return this;
    }

    public JsonFields putTexts(String key, Collection<String> texts) {
        return putArray(key, texts, JsonPrimitive::new);
    }

    public JsonFields putNumbers(String key, @Nullable Collection<Integer> numbers) {
        return numbers == null ? this : putArray(key, numbers, JsonPrimitive::new);
    }

    public <T> JsonFields putObjects(String key, Collection<T> items, Function<T, JsonFields> writer) {
        return putArray(key, items, item -> writer.apply(item).json);
    }

    public <T> JsonFields putArray(String key, Collection<T> items, Function<T, JsonElement> writer) {
        return put(key, array(items, writer));
    }

    /** Writes an object whose keys are the indexes, in rising order. */
    public <T> JsonFields putByIndex(String key, Map<Integer, T> items, Function<T, JsonElement> writer) {
        var object = new JsonObject();
        new TreeMap<>(items).forEach((index, item) -> object.add(index.toString(), writer.apply(item)));
        return put(key, object);
    }

    public static <T> JsonArray array(Collection<T> items, Function<T, JsonElement> writer) {
        var array = new JsonArray(items.size());
        for (T item : items) {
            array.add(writer.apply(item));
        }
        return array;
    }

    public boolean has(String key) {
        return json.has(key);
    }

    public Set<String> keys() {
        return json.keySet();
    }

    private JsonElement get(String key) {
        JsonElement element = json.get(key);
        if (element == null) {
            throw new JsonParseException("the field " + key + " is missing");
        }
        return element;
    }

    public String text(String key) {
        return get(key).getAsString();
    }

    public int number(String key) {
        return get(key).getAsInt();
    }

    public long longNumber(String key) {
        return get(key).getAsLong();
    }

    BigDecimal decimal(String key) {
        return get(key).getAsBigDecimal();
    }

    public boolean flag(String key) {
        return get(key).getAsBoolean();
    }

    BitSet bits(String key) {
        return BitSet.valueOf(Base64.getDecoder().decode(text(key)));
    }

    public JsonFields object(String key) {
        return of(get(key));
    }

    public List<String> texts(String key) {
        return list(get(key), JsonElement::getAsString);
    }

    public List<Integer> numbers(String key) {
        return list(get(key), JsonElement::getAsInt);
    }

    public <T> List<T> objects(String key, Function<JsonFields, T> reader) {
        return list(get(key), element -> reader.apply(of(element)));
    }

    <T> List<T> elements(String key, Function<JsonElement, T> reader) {
        return list(get(key), reader);
    }

    <T> Map<Integer, T> byIndex(String key, Function<JsonElement, T> reader) {
        var items = new TreeMap<Integer, T>();
        get(key).getAsJsonObject()
                .asMap()
                .forEach((index, item) -> items.put(Integer.valueOf(index), reader.apply(item)));
        return items;
    }

    static <T> List<T> list(JsonElement array, Function<JsonElement, T> reader) {
        return array.getAsJsonArray().asList().stream().map(reader).toList();
    }

    /** The constant that is stored as this word. */
    static <T> T constant(String word, T[] constants, Function<T, String> wordOf) {
        for (T constant : constants) {
            if (wordOf.apply(constant).equals(word)) {
                return constant;
            }
        }
        throw new JsonParseException("the word " + word + " is unknown");
    }

    /** The JSON text, with no spaces. */
    @Override
    public String toString() {
        return json.toString();
    }
}
