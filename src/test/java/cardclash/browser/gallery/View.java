package cardclash.browser.gallery;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A window's size, and the browser's settings. It is written as 390x664, 390x664-text or 390x664-forced. */
record View(int width, int height, boolean doubledText, boolean forcedColours) {
    private static final Pattern WRITTEN = Pattern.compile("([1-9]\\d{2,3})x([1-9]\\d{2,3})(-text)?(-forced)?");
    private static final int WIDEST_TOUCH_SCREEN = 999;

    static final View PHONE = of("390x664");
    static final View DESKTOP = of("1280x720");
    static final List<View> ALL =
            list("260x520,360x640,375x553,390x664,390x664-text,390x664-forced,844x340,768x1024,1280x720,1920x1080");

    static List<View> list(String written) {
        return Arrays.stream(written.split(",", -1)).map(View::of).toList();
    }

    static View of(String written) {
        Matcher parts = WRITTEN.matcher(written);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "'" + written + "' is no size. Write 390x664, 390x664-text or 390x664-forced.");
        }
        return new View(
                Integer.parseInt(parts.group(1)),
                Integer.parseInt(parts.group(2)),
                parts.group(3) != null,
                parts.group(4) != null);
    }

    View withUsualText() {
        return new View(width, height, false, forcedColours);
    }

    /** Whether the whole decision must be in sight. */
    boolean isRoomy() {
        return !doubledText && width >= 360 && height >= 640;
    }

    /** Whether End Turn and the enemies' HP must be in sight. */
    boolean fitsAFight() {
        return isRoomy() || (!doubledText && ((width >= 375 && height >= 553) || (width >= 844 && height >= 340)));
    }

    boolean isTouch() {
        return width <= WIDEST_TOUCH_SCREEN;
    }

    @Override
    public String toString() {
        return width + "x" + height + (doubledText ? "-text" : "") + (forcedColours ? "-forced" : "");
    }
}
