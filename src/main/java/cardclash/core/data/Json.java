package cardclash.core.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value for saves. Reading is strict: every accessor checks type and range, and throws a {@link
 * DataException} that names the path. A JSON library would cost players more to download than a whole mode.
 */
public final class Json {
    private enum Type {
        OBJECT,
        ARRAY,
        STRING,
        INT,
        LITERAL
    }

    private final Type type;
    private final String text;
    private final int number;
    private final List<Json> children;
    private @Nullable Json parent;
    private String key = "";

    private Json(Type type, String text, int number) {
        this.type = type;
        this.text = text;
        this.number = number;
        children = type == Type.OBJECT || type == Type.ARRAY ? new ArrayList<>() : List.of();
    }

    /** Parses a whole document, or throws a {@link DataException}. */
    public static Json parse(String document) {
        return new JsonParser(document).document();
    }

    public static Json object() {
        return new Json(Type.OBJECT, "", 0);
    }

    public static Json array() {
        return new Json(Type.ARRAY, "", 0);
    }

    public static Json of(String value) {
        return new Json(Type.STRING, value, 0);
    }

    public static Json of(int value) {
        return new Json(Type.INT, "", value);
    }

    public static Json of(IntList values) {
        Json array = array();
        for (int i = 0; i < values.size(); i++) {
            array.add(of(values.get(i)));
        }
        return array;
    }

    public static <T> Json of(List<T> values, Function<T, Json> writer) {
        Json array = array();
        for (T value : values) {
            array.add(writer.apply(value));
        }
        return array;
    }

    public static Json ids(List<? extends Identified> values) {
        return of(values, value -> of(value.id()));
    }

    /** True, false, null, or a number that is no int, kept as it was written. */
    static Json literal(String token) {
        return new Json(Type.LITERAL, token, 0);
    }

    /** Adds a member. If a name is given twice, the later one counts. */
    public Json put(String name, Json value) {
        value.key = name;
        return add(value);
    }

    public Json put(String name, String value) {
        return put(name, of(value));
    }

    public Json put(String name, int value) {
        return put(name, of(value));
    }

    public Json put(String name, boolean value) {
        return put(name, literal(String.valueOf(value)));
    }

    /** Adds a member only if it is true. */
    public Json flag(String name, boolean value) {
        return value ? put(name, true) : this;
    }

    public Json putUnlessZero(String name, int value) {
        return value == 0 ? this : put(name, value);
    }

    /** Reads what {@link #flag(String, boolean)} wrote. */
    public boolean flag(String name) {
        return has(name) && get(name).asBoolean();
    }

    public Json add(Json value) {
        value.parent = this;
        children.add(value);
        return this;
    }

    public boolean has(String name) {
        return find(name) != null;
    }

    public Json get(String name) {
        Json member = find(name);
        if (member == null) {
            throw problem("has no \"" + name + "\"");
        }
        return member;
    }

    public boolean isObject() {
        return type == Type.OBJECT;
    }

    /** An object's members, each with its {@link #name()}. */
    public List<Json> members() {
        require(isObject(), "is not an object");
        return children;
    }

    /** The name under which this value stands in its object. */
    public String name() {
        return key;
    }

    public int asInt() {
        require(type == Type.INT, "is not a whole number that fits");
        return number;
    }

    public int asInt(int min, int max) {
        if (asInt() < min || number > max) {
            throw problem("is " + number + ", outside " + min + " to " + max);
        }
        return number;
    }

    public boolean asBoolean() {
        require(type == Type.LITERAL && (text.equals("true") || text.equals("false")), "is not true or false");
        return text.equals("true");
    }

    public String asText(int maxLength) {
        require(type == Type.STRING, "is not text");
        require(text.length() <= maxLength, "is too long");
        return text;
    }

    public List<Json> asList(int minSize, int maxSize) {
        require(type == Type.ARRAY, "is not a list");
        if (children.size() < minSize || children.size() > maxSize) {
            throw problem("has " + Text.count(children.size(), "item") + ", outside " + minSize + " to " + maxSize);
        }
        return children;
    }

    /** The one of {@code all} whose id this is. {@code what} names their kind in the message, such as "card". */
    public <T extends Identified> T asOneOf(List<T> all, String what) {
        T found = Identified.find(all, asText(Integer.MAX_VALUE));
        if (found == null) {
            throw new DataException(
                    "it names something that this version of Card Clash does not have",
                    path() + " names an unknown " + what + ", \"" + Text.shortened(text) + "\"");
        }
        return found;
    }

    /** Reads what {@link #ids} wrote. */
    public <T extends Identified> List<T> asSomeOf(List<T> all, String what, int minSize, int maxSize) {
        List<T> found = new ArrayList<>();
        for (Json id : asList(minSize, maxSize)) {
            found.add(id.asOneOf(all, what));
        }
        return found;
    }

    /** Throws with this value's path in front of the complaint, unless the condition holds. */
    public void require(boolean condition, String complaint) {
        if (!condition) {
            throw problem(complaint);
        }
    }

    public DataException problem(String complaint) {
        return DataException.damaged((parent == null ? "it" : path()) + " " + complaint);
    }

    private @Nullable Json find(String name) {
        List<Json> members = members();
        for (int i = members.size() - 1; i >= 0; i--) {
            if (members.get(i).key.equals(name)) {
                return members.get(i);
            }
        }
        return null;
    }

    private String path() {
        if (parent == null) {
            return "";
        }
        String above = parent.path();
        if (parent.type == Type.ARRAY) {
            return above + "[" + parent.children.indexOf(this) + "]";
        }
        return (above.isEmpty() ? "" : above + ".") + Text.shortened(key);
    }

    /** The compact JSON text. */
    @Override
    public String toString() {
        StringBuilder out = new StringBuilder();
        write(out);
        return out.toString();
    }

    private void write(StringBuilder out) {
        switch (type) {
            case INT -> out.append(number);
            case LITERAL -> out.append(text);
            case STRING -> quote(text, out);
            case OBJECT, ARRAY -> {
                out.append(isObject() ? '{' : '[');
                for (int i = 0; i < children.size(); i++) {
                    if (i > 0) {
                        out.append(',');
                    }
                    if (isObject()) {
                        quote(children.get(i).key, out);
                        out.append(':');
                    }
                    children.get(i).write(out);
                }
                out.append(isObject() ? '}' : ']');
            }
        }
    }

    private static void quote(String value, StringBuilder out) {
        out.append('"');
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else if (c < ' ' || Character.isSurrogate(c)) {
                // Escaped surrogates survive any encoding, even unpaired.
                out.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }
}
