package cardclash.lab.report;

/** Fills HTML and SVG templates: text is escaped, and fractions keep one decimal. */
final class Markup {
    private final StringBuilder out = new StringBuilder();

    /** Each {@code {}} takes the next value. */
    Markup add(String template, Object... values) {
        int from = 0;
        for (Object value : values) {
            int slot = template.indexOf("{}", from);
            out.append(template, from, slot)
                    .append(
                            value instanceof Double number
                                    ? Figures.decimal(number, 1, false)
                                    : escaped(value.toString()));
            from = slot + 2;
        }
        out.append(template, from, template.length());
        return this;
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
