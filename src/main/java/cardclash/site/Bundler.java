package cardclash.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Compiles each entry point to a script with TeaVM. Its analysis walks sets of objects in the order of their identity
 * hashes, so the build runs this in a JVM that gives every object the same one. Two builds then give the same scripts.
 */
public final class Bundler {
    private static final String SHOWS_HELP = "workshop.js";

    private Bundler() {}

    /** Takes the folder to fill, then {@code NAME=CLASS} for each bundle. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (Path old : Folders.children(folder)) {
            if (old.toString().endsWith(".js")) Files.delete(old);
        }
        for (String bundle : List.of(args).subList(1, args.length)) {
            String[] nameAndClass = bundle.split("=", 2);
            compile(nameAndClass[1], folder, nameAndClass[0] + ".js");
        }
    }

    private static void compile(String mainClass, Path folder, String script) {
        JavaScriptTarget target = new LeanTarget();
        target.setModuleType(JSModuleType.ES2015);
        target.setObfuscated(true);
        target.setStrict(true);
        ReferenceCache references = new ReferenceCache();
        TeaVM vm = new TeaVMBuilder(target)
                .setReferenceCache(references)
                .setClassSource(new PreOptimizingClassHolderSource(new ClasspathClassHolderSource(references)))
                .setObfuscated(true)
                .setStrict(true)
                .build();
        vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        vm.installPlugins();
        if (!script.equals(SHOWS_HELP)) {
            vm.add(new HelpStripper());
        }
        vm.add(NativeConcat.BOOTSTRAP, new NativeConcat());
        vm.setEntryPoint(mainClass);
        vm.build(folder.toFile(), script);
        TeaVMProblemRenderer.describeProblems(vm, new ConsoleTeaVMToolLog(false));
        if (!vm.getProblemProvider().getSevereProblems().isEmpty()) {
            throw new IllegalStateException("TeaVM could not compile " + mainClass);
        }
    }
}
