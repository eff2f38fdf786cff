package cardclash.store;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** A clock that moves on a second whenever the time is read. */
final class FakeCalendar implements Calendar {
    private Instant now = Instant.parse("2026-03-01T12:00:00Z");
    private ZoneId zone = ZoneOffset.UTC;

    void set(String localTime, String zoneId) {
        zone = ZoneId.of(zoneId);
        now = LocalDateTime.parse(localTime).atZone(zone).toInstant();
    }

    @Override
    public String now() {
        now = now.plusSeconds(1);
        return now.toString();
    }

    @Override
    public String today() {
        return now.atZone(zone).toLocalDate().toString();
    }
}
