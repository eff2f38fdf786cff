package cardclash.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Leaves in the art folder one drawing for each emoji in the sources. Run by {@code scripts/update-art}. */
public final class ArtUpdater {
    private ArtUpdater() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 3) throw new IllegalArgumentException("Usage: ArtUpdater SOURCES NOTO_PACKAGE ART");
        NotoIcons noto = new NotoIcons(Path.of(args[1]));
        Path art = Path.of(args[2]);
        Map<Path, String> drawings = new TreeMap<>();
        for (String code : EmojiScanner.codesUnder(Path.of(args[0])))
            drawings.put(art.resolve(code + ".svg"), noto.svg(code));

        Files.createDirectories(art);
        for (Path old : Folders.children(art)) {
            if (old.toString().endsWith(".svg") && !drawings.containsKey(old)) Files.delete(old);
        }
        for (Map.Entry<Path, String> drawing : drawings.entrySet())
            Files.writeString(drawing.getKey(), drawing.getValue());
        System.out.println(drawings.size() + " drawings in " + art);
    }
}
