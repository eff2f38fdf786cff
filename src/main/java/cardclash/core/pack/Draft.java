package cardclash.core.pack;

import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A pack's text as an editor changes it. A change touches only its own lines, so comments and layout stay. Sections go by their {@link Entry#key}. */
public final class Draft {
    public static final String HEADER = Pack.HEADER;
    private final String text;
    private final Pack pack;

    public Draft(String text) {
        this.text = text.replace("\r\n", "\n").replace('\r', '\n');
        pack = Pack.read("pack", this.text);
    }

    public String text() {
        return text;
    }

    public Pack pack() {
        return pack;
    }

    /** Every section but the header, once each. */
    public List<String> keys() {
        Set<String> keys = new LinkedHashSet<>();
        for (Pack.Section section : pack.sections) {
            keys.add(keyOf(section));
        }
        keys.remove(HEADER);
        return new ArrayList<>(keys);
    }

    public static String kindOf(String key) {
        return Text.split(key, ' ').get(0);
    }

    /** Empty for a section that stands once. */
    public static String idOf(String key) {
        return Text.trim(key.substring(kindOf(key).length()));
    }

    /** Null unless this pack gives it. */
    public @Nullable String get(String key, String field) {
        Pack.Setting setting = setting(key, field);
        return setting == null ? null : setting.value();
    }

    /** From 1, or 0 unless this pack gives it. */
    public int lineOf(String key, String field) {
        Pack.Setting setting = setting(key, field);
        return setting == null ? 0 : setting.line();
    }

    /** The section that a line is in, or the empty string. */
    public String keyAt(int line) {
        String key = "";
        for (Pack.Section section : pack.sections) {
            key = section.line() <= line ? keyOf(section) : key;
        }
        return key;
    }

    /** A section that is missing is added, the header at the top. */
    public Draft set(String key, String field, String value) {
        String line = Text.trim(field + " = " + Text.squeezed(value));
        Pack.Section section = section(key);
        if (section == null) {
            return key.equals(HEADER) ? new Draft("[pack]\n" + line + "\n\n" + text) : plus("[" + key + "]\n" + line);
        }
        List<String> lines = Text.split(text, '\n');
        int old = lineOf(key, field);
        List<Pack.Setting> settings = section.settings();
        if (old > 0) {
            lines.set(old - 1, line);
        } else {
            lines.add(
                    settings.isEmpty()
                            ? section.line()
                            : settings.get(settings.size() - 1).line(),
                    line);
        }
        return new Draft(String.join("\n", lines));
    }

    public Draft unset(String key, String field) {
        List<String> lines = Text.split(text, '\n');
        int old = lineOf(key, field);
        if (old > 0) {
            lines.remove(old - 1);
        }
        return new Draft(String.join("\n", lines));
    }

    /** With a section at its end. */
    public Draft plus(String section) {
        return new Draft(Text.trim(Text.trim(text) + "\n\n" + section) + "\n");
    }

    /** Without the headings and settings of some sections. */
    public Draft minus(List<String> keys) {
        List<String> lines = Text.split(text, '\n');
        for (int i = pack.sections.size() - 1; i >= 0; i--) {
            Pack.Section section = pack.sections.get(i);
            if (keys.contains(keyOf(section))) {
                for (int j = section.settings().size() - 1; j >= 0; j--) {
                    lines.remove(section.settings().get(j).line() - 1);
                }
                int place = section.line() - 1;
                lines.remove(place);
                if (place > 0
                        && place < lines.size()
                        && lines.get(place - 1).isEmpty()
                        && lines.get(place).isEmpty()) {
                    lines.remove(place);
                }
            }
        }
        return new Draft(String.join("\n", lines));
    }

    /** One pack that says what this one does with another laid over it. The header stays this one's. */
    public Draft under(Draft upper) {
        Draft both = this;
        for (Pack.Section section : upper.pack.sections) {
            for (Pack.Setting setting : section.settings()) {
                both = keyOf(section).equals(HEADER) ? both : both.set(keyOf(section), setting.key(), setting.value());
            }
        }
        return both;
    }

    private static String keyOf(Pack.Section section) {
        return Text.trim(section.kind() + " " + section.id());
    }

    private Pack.@Nullable Section section(String key) {
        for (Pack.Section section : pack.sections) {
            if (keyOf(section).equals(key)) {
                return section;
            }
        }
        return null;
    }

    private Pack.@Nullable Setting setting(String key, String field) {
        Pack.Section section = section(key);
        if (section != null) {
            for (Pack.Setting setting : section.settings()) {
                if (Kind.letters(setting.key()).equals(Kind.letters(field))) {
                    return setting;
                }
            }
        }
        return null;
    }
}
