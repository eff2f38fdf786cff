package cardclash.site;

import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.JSChunk;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Runs Closure Compiler's safe optimisations, which rename no property, over the modules that TeaVM wrote. It has a step of its own, as it is very slow in {@link Bundler}'s JVM. */
public final class Shrinker {
    /** No loader starts the worker, so it is a plain script that starts itself. */
    private static final String WORKER = "worker.js";

    private static final Pattern IMPORT = Pattern.compile("(?m)^import\\s*\\*");
    private static final Pattern EXPORT = Pattern.compile("export\\s*\\{([^}]+)};?\\s*$");

    /** TeaVM declares a function's locals at its top with {@code let}. Closure folds them into their first uses only as {@code var}. */
    private static final Pattern LOCALS = Pattern.compile("=>\\s*\\{\\s*let ([\\w$,\\s]+;)");

    private Shrinker() {}

    /** Takes the folder of bundles. One that imports Three.js stays as it is. */
    public static void main(String[] args) throws IOException {
        Folders.children(Path.of(args[0])).parallelStream()
                .filter(file -> file.toString().endsWith(".js"))
                .forEach(file -> {
                    try {
                        String module = Files.readString(file);
                        if (!IMPORT.matcher(module).find()) {
                            shrink(file, module);
                        }
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
    }

    private static void shrink(Path file, String module) throws IOException {
        Matcher export = EXPORT.matcher(module);
        if (!export.find()) {
            throw new IllegalArgumentException("The module does not end with its exports");
        }
        List<String[]> exports = Arrays.stream(export.group(1).split(","))
                .map(each -> each.strip().split(" as "))
                .toList();
        String names = exports.stream().map(each -> each[1]).collect(Collectors.joining(","));
        String source = IdleClasses.without(LOCALS.matcher(PlainObjects.in(module.substring(0, export.start())))
                        .replaceAll("=>{var $1")
                + exports.stream().map(each -> each[1] + "=" + each[0] + ";").collect(Collectors.joining()));
        String name = file.getFileName().toString().replace(".js", "");
        List<JSChunk> chunks = chunks(name, source);
        CompilerOptions options = options();
        if (chunks.size() > 1) {
            options.setChunkOutputType(CompilerOptions.ChunkOutputType.ES_MODULES);
        }
        Compiler compiler = new Compiler();
        if (!compiler.compileChunks(List.of(SourceFile.fromCode("externs.js", "var " + names + ";")), chunks, options)
                .success) {
            throw new IllegalStateException("Closure Compiler failed: " + compiler.getErrors());
        }
        Files.writeString(
                file,
                "\"use strict\";let " + names + ";" + compiler.toSource(chunks.get(0))
                        + (file.endsWith(WORKER) ? "main([]);" : "export{" + names + "};"));
        for (JSChunk later : chunks.subList(1, chunks.size())) {
            Files.writeString(file.resolveSibling(later.getName() + ".js"), compiler.toSource(later));
        }
    }

    private static List<JSChunk> chunks(String name, String source) {
        JSChunk first = new JSChunk(name);
        if (!source.contains("." + LaterSplit.JOB)) {
            first.add(SourceFile.fromCode(name + ".js", source));
            return List.of(first);
        }
        Compiler parser = new Compiler();
        parser.initOptions(options());
        LaterSplit split = new LaterSplit(source, parser);
        JSChunk later = new JSChunk(name + "-later");
        first.add(SourceFile.fromCode(name + ".js", split.first()));
        later.add(SourceFile.fromCode(name + "-later.js", split.later()));
        later.addDependency(first);
        return List.of(first, later);
    }

    private static CompilerOptions options() {
        CompilerOptions options = new CompilerOptions();
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setWrappedOutputOptimizations(options);
        WarningLevel.QUIET.setOptionsForWarningLevel(options);
        options.setLanguageIn(CompilerOptions.LanguageMode.ECMASCRIPT_2020);
        options.setLanguageOut(CompilerOptions.LanguageMode.NO_TRANSPILE);
        options.setOutputCharset(StandardCharsets.UTF_8);
        // A file of its own needs none of the escapes of a script inside HTML.
        options.setTrustedStrings(true);
        options.setLineLengthThreshold(Integer.MAX_VALUE);
        // TeaVM has inlined what pays, and more makes the download larger.
        options.setInlineFunctions(CompilerOptions.Reach.NONE);
        // A browser's getter can throw, as localStorage's does where storage is blocked.
        options.setAssumeGettersArePure(false);
        return options;
    }
}
