package cardclash.browser.gallery;

import static cardclash.browser.gallery.Step.click;
import static cardclash.browser.gallery.Step.seeId;

import cardclash.browser.Resources;
import cardclash.browser.Tab;

/** The Workshop's forms, panels and pickers. */
final class WorkshopScenes {
    private WorkshopScenes() {}

    static void addTo(Scenes.Shelf shelf) {
        shelf.add("blank", () -> blank("classic").withVitals(Tab.id("pack-try"), Tab.id("pack-share")));
        shelf.add(
                "link",
                () -> Scene.at(
                                "#pack="
                                        + Resources.text("packs/classic-link.txt")
                                                .strip(),
                                Storage.fresh())
                        .then(seeId("pack-keep"), click("pack-share"), seeId("pack-link")));
        shelf.add("rule", () -> example("auto").then(Step.clickOn("[data-id=snowslide]")));
        shelf.add("enemy", () -> example("forge").then(Step.clickOn("[data-id=hornet]")));
        shelf.add("deck", () -> example("forge").then(Step.clickOn("[data-kind=start]")));
        shelf.add("problem", () -> blank("forge").then(click("rule-add"), Step.named("Curse"), seeId("pack-problem")));
        shelf.add(
                "verdict",
                () -> example("classic").then(click("pack-test"), Step.see(Tab.id("pack-verdict") + " > [hidden]")));
        shelf.add("words", () -> blank("classic").then(click("rule-add"), seeId("picker")));
        shelf.add("art", () -> blank("classic").then(Step.named("Choose a picture"), seeId("art-picker")));
        shelf.add("packs", () -> example("forge").then(click("pack-keep"), click("open-packs"), seeId("kept-pack")));
    }

    private static Scene blank(String mode) {
        return Scene.at("?workshop&mode=" + mode, Storage.fresh()).then(seeId("pack-entry"));
    }

    private static Scene example(String mode) {
        return blank(mode).then(click("open-packs"), click("example-" + mode), seeId("pack-keep"));
    }
}
