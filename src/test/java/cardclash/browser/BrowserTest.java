package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.store.ModeName;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** Opens tabs on the built site, and fails the test if any of them met an error or asked another host for anything. */
public abstract class BrowserTest {
    private final List<Tab> tabs = new ArrayList<>();

    /** A blank tab with storage of its own. */
    protected Tab tab(ModeName mode, Device device) {
        Tab tab = new Tab(mode, device);
        tabs.add(tab);
        return tab;
    }

    @AfterEach
    void nothingWentWrong() {
        List<String> faults = new ArrayList<>();
        for (Tab tab : tabs) {
            tab.page.context().close();
            faults.addAll(tab.faults);
        }
        assertThat(faults).as("errors in the page").isEmpty();
    }
}
