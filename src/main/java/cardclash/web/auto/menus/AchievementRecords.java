package cardclash.web.auto.menus;

import cardclash.auto.content.Hero;
import cardclash.auto.run.Achievement;
import cardclash.auto.run.AutoRun;
import cardclash.store.Profile;
import cardclash.web.dom.Notices;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;

/** Achievements as the profile keeps them. Each one's record is a stamp of the run that first earned it. */
public final class AchievementRecords {
    private static final String NOTICE = "achievement";

    private AchievementRecords() {}

    static String record(Achievement achievement) {
        return "achievement:" + achievement.id();
    }

    static String banner(String leader) {
        return "banner:" + leader;
    }

    /** Keeps what the run's result earns, and announces what is new. */
    public static void note(Table<AutoRun> table) {
        AutoRun run = table.game();
        Profile profile = table.profile();
        String won = Achievement.banner(run);
        if (won != null) {
            profile.mark(banner(won));
        }
        List<String> banners = new ArrayList<>();
        for (Hero leader : run.content().leaders()) {
            if (profile.get(banner(leader.id())) > 0) {
                banners.add(leader.id());
            }
        }
        List<String> titles = new ArrayList<>();
        String emoji = "";
        for (Achievement achievement : Achievement.earned(run, banners)) {
            if (profile.get(record(achievement)) == 0 && profile.raise(record(achievement), stamp(table))) {
                titles.add(achievement.title());
                emoji = achievement.art();
            }
        }
        if (!titles.isEmpty()) {
            Notices.show(
                    NOTICE,
                    emoji,
                    (titles.size() > 1 ? "Achievements: " : "Achievement: ") + String.join(", ", titles));
        }
    }

    public static void hideNotice() {
        Notices.hide(NOTICE);
    }

    static List<Achievement> newInThisRun(Table<AutoRun> table) {
        List<Achievement> fresh = new ArrayList<>();
        for (Achievement achievement : Achievement.ALL) {
            if (table.profile().get(record(achievement)) == stamp(table)) {
                fresh.add(achievement);
            }
        }
        return fresh;
    }

    private static int stamp(Table<AutoRun> table) {
        return table.run().id().hashCode() >>> 1 | 1;
    }
}
