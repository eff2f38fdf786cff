package cardclash.core.pack;

import cardclash.core.data.Spelling;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pack's text, cut into sections and settings. What they mean is for {@link Catalog} to say. */
public final class Pack {
    public static final int MAX_BYTES = 256 * 1024;
    /** Enough for the largest pack in UTF-16, with CRLF. What is read of a larger file is itself past the limit. */
    public static final int MOST_FILE_BYTES = 5 * MAX_BYTES;

    public static final int MAX_ENTRIES = 1000;
    public static final String TOO_LARGE = "This pack is larger than 256 KB, which is the limit.";

    static final String HEADER = "pack";

    /** A "key = value" line. */
    record Setting(Pack pack, int line, String key, String value) {}

    /** A heading with the lines under it. Only an entry has an id. */
    record Section(Pack pack, int line, String kind, String id, List<Setting> settings) {}

    private final String label;
    private final List<String> lines = new ArrayList<>();
    final List<Section> sections = new ArrayList<>();
    final List<Problem> problems = new ArrayList<>();

    /** Whether it was read to its end. One that is past a limit, or is no text, is refused unread. */
    boolean whole = true;

    private @Nullable String compact;

    private Pack(String label) {
        this.label = label;
    }

    /** Reads any text. The label, such as a file's name, tells its problems from those of other packs. */
    public static Pack read(String label, String text) {
        Pack pack = new Pack(label);
        if (text.length() > MAX_BYTES / 3 && utf8Length(text) > MAX_BYTES) {
            pack.refuse(1, TOO_LARGE);
            return pack;
        }
        int entries = 0;
        for (String written : Text.split(
                text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n'), '\n')) {
            String line = Text.squeezed(written);
            pack.lines.add(line);
            if (line.startsWith("[")) {
                entries += pack.heading(line).id.isEmpty() ? 0 : 1;
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                pack.setting(line);
            }
            if (written.indexOf(0) >= 0 || (line.indexOf('\uFFFD') >= 0 && !line.startsWith("#"))) {
                pack.refuse(pack.lines.size(), "This line could not be read. Save the pack as plain text in UTF-8.");
                break;
            }
            if (entries > MAX_ENTRIES) {
                pack.refuse(pack.lines.size(), "This pack has more than 1,000 entries, which is the limit.");
                break;
            }
        }
        return pack;
    }

    /** A byte order mark and carriage returns do not count, so that resaving a pack never makes it too large. */
    private static int utf8Length(String text) {
        int bytes = 0;
        for (int i = 0; i < text.length() && bytes <= MAX_BYTES; i++) {
            char c = text.charAt(i);
            if (!(i == 0 && c == '\uFEFF') && !(c == '\r' && text.startsWith("\n", i + 1))) {
                bytes += c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
            }
        }
        return bytes;
    }

    private Section heading(String line) {
        int end = line.indexOf(']');
        if (end < 0 || end < line.length() - 1) {
            problem("A heading stands alone between [ and ], as in [card sting].");
        }
        String words = Text.lowerAscii(Text.trim(line.substring(1, end < 0 ? line.length() : end)));
        int space = words.indexOf(' ');
        Section section = new Section(
                this,
                lines.size(),
                space < 0 ? words : words.substring(0, space),
                space < 0 ? "" : words.substring(space + 1),
                new ArrayList<>());
        sections.add(section);
        return section;
    }

    private void setting(String line) {
        int mark = line.replace(':', '=').indexOf('=');
        if (mark <= 0) {
            problem(Text.quoted(line) + " is not a [heading], a \"key = value\" line or a # comment.");
        } else if (sections.isEmpty()) {
            problem("This line needs a heading above it, such as [pack].");
        } else {
            String key = Text.lowerAscii(Text.trim(line.substring(0, mark)));
            Setting setting = new Setting(this, lines.size(), key, Text.trim(line.substring(mark + 1)));
            sections.get(sections.size() - 1).settings.add(setting);
        }
    }

    private void problem(String message) {
        if (problems.size() <= Problems.MOST) {
            problems.add(new Problem(label, lines.size(), message));
        }
    }

    private void refuse(int line, String message) {
        whole = false;
        problems.clear();
        problems.add(new Problem(label, line, message));
    }

    public String label() {
        return label;
    }

    /** Whether each of its lines is a heading, a setting or a comment, and it is within the limits. */
    public boolean isWellFormed() {
        return problems.isEmpty();
    }

    /** Why it was refused unread, or the empty string. */
    public String refusal() {
        return whole ? "" : problems.get(0).message();
    }

    public String name() {
        return said("name").isEmpty() ? "Unnamed pack" : said("name");
    }

    public String author() {
        return said("author");
    }

    public String about() {
        return said("about");
    }

    private String said(String key) {
        Setting setting = header(key);
        return setting == null ? "" : setting.value;
    }

    /**
     * The id of the mode that it is for, which is one of those given.
     *
     * @throws PackException if it names none of them
     */
    public String modeAmong(List<String> ids) {
        Setting mode = header("mode");
        String id = mode == null ? "" : Text.lowerAscii(mode.value);
        if (ids.contains(id)) {
            return id;
        }
        List<Problem> all = new ArrayList<>(problems);
        String choices = (ids.size() == 1 ? "Here it must be " : "It must be ") + Text.listed(ids, "or") + ".";
        if (whole) {
            all.add(
                    mode == null
                            ? new Problem(label, 1, "A pack needs a [pack] section with its \"mode\". " + choices)
                            : new Problem(
                                    label,
                                    mode.line,
                                    "The mode is " + Text.quoted(id) + ". " + choices + Spelling.hint(id, ids)));
        }
        throw new PackException(Problems.ordered(all));
    }

    private @Nullable Setting header(String key) {
        for (Section section : sections) {
            for (Setting setting : section.settings) {
                if (section.kind.equals(HEADER) && setting.key.equals(key)) {
                    return setting;
                }
            }
        }
        return null;
    }

    /** Its lines with their comments, the same whichever editor saved it. */
    public String source() {
        return Text.trim(String.join("\n", lines));
    }

    /** All of it that counts, as a run keeps it: no comments, and no spare spaces. */
    public String compact() {
        if (compact == null) {
            compact = writtenOut();
        }
        return compact;
    }

    private String writtenOut() {
        List<String> kept = new ArrayList<>();
        for (Section section : sections) {
            kept.add("[" + Text.trim(section.kind + " " + section.id) + "]");
            for (Setting setting : section.settings) {
                kept.add(setting.key + "=" + setting.value);
            }
        }
        return String.join("\n", kept);
    }
}
