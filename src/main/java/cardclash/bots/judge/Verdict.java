package cardclash.bots.judge;

import cardclash.core.data.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of one entry so far.
 * @param worth in points a battle, as {@link Course} counts them, give or take {@code reach}
 * @param remarks sentences on its partners, and on who else uses it
 * @param trials the pairs of trials played */
public record Verdict(
        String key,
        Grade grade,
        String sentence,
        double worth,
        double reach,
        Band band,
        List<String> remarks,
        @Nullable Fix fix,
        int trials) {
    /** A number that would make the entry fair: its name in the lab after the entry's id, its value, and both in words. */
    public record Fix(String number, int value, String words) {}

    private static final double HUNDREDTHS = 100;

    public Json toJson() {
        Json json = Json.object()
                .put("key", key)
                .put("grade", grade.id())
                .put("sentence", sentence)
                .put("worth", figure(worth))
                .put("reach", figure(reach))
                .put("low", figure(band.low()))
                .put("typical", figure(band.typical()))
                .put("high", figure(band.high()))
                .put(
                        "peers",
                        Json.of(
                                band.peers(),
                                peer -> Json.object().put("name", peer.name()).put("worth", figure(peer.worth()))))
                .put("remarks", Json.of(remarks, Json::of))
                .put("trials", trials);
        return fix == null
                ? json
                : json.put("number", fix.number).put("value", fix.value).put("words", fix.words);
    }

    public static Verdict read(Json in) {
        List<Band.Peer> peers = new ArrayList<>();
        for (Json peer : in.get("peers").asList(0, Integer.MAX_VALUE)) {
            peers.add(new Band.Peer(text(peer.get("name")), figure(peer, "worth")));
        }
        List<String> remarks = new ArrayList<>();
        for (Json remark : in.get("remarks").asList(0, Integer.MAX_VALUE)) {
            remarks.add(text(remark));
        }
        return new Verdict(
                text(in.get("key")),
                in.get("grade").asOneOf(List.of(Grade.values()), "grade"),
                text(in.get("sentence")),
                figure(in, "worth"),
                figure(in, "reach"),
                new Band(figure(in, "low"), figure(in, "typical"), figure(in, "high"), peers),
                remarks,
                in.has("number")
                        ? new Fix(text(in.get("number")), in.get("value").asInt(), text(in.get("words")))
                        : null,
                in.get("trials").asInt());
    }

    private static int figure(double value) {
        return (int) Math.round(HUNDREDTHS * value);
    }

    private static double figure(Json in, String name) {
        return in.get(name).asInt() / HUNDREDTHS;
    }

    private static String text(Json in) {
        return in.asText(Integer.MAX_VALUE);
    }
}
