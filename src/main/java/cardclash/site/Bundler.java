package cardclash.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.TreeSet;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MutableClassHolderSource;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Compiles each entry point to a script with TeaVM. Its analysis walks sets of objects in the order of their identity
 * hashes, so the build runs this in a JVM that gives every object the same one. Two builds then give the same scripts.
 */
public final class Bundler {
    /** No loader starts the worker, so it is a plain script that starts itself. */
    private static final String WORKER = "worker";

    private Bundler() {}

    /** Takes the folder to fill, then {@code NAME=CLASS} for each bundle. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (Path old : Folders.children(folder)) {
            if (old.toString().endsWith(".js")) Files.delete(old);
        }
        for (String bundle : List.of(args).subList(1, args.length)) {
            String[] nameAndClass = bundle.split("=", 2);
            String script = nameAndClass[0] + ".js";
            boolean worker = nameAndClass[0].equals(WORKER);
            compile(nameAndClass[1], worker ? JSModuleType.UMD : JSModuleType.ES2015, folder, script);
            if (worker) Files.writeString(folder.resolve(script), "\nmain([]);\n", StandardOpenOption.APPEND);
        }
    }

    private static void compile(String mainClass, JSModuleType type, Path folder, String script) {
        JavaScriptTarget target = new InNameOrder();
        target.setModuleType(type);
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
        vm.setEntryPoint(mainClass);
        vm.build(folder.toFile(), script);
        TeaVMProblemRenderer.describeProblems(vm, new ConsoleTeaVMToolLog(false));
        if (!vm.getProblemProvider().getSevereProblems().isEmpty()) {
            throw new IllegalStateException("TeaVM could not compile " + mainClass);
        }
    }

    /** Related classes then stand together, and compress better. TeaVM's plugins look for the interface on this class itself. */
    private static final class InNameOrder extends JavaScriptTarget implements TeaVMJavaScriptHost {
        @Override
        public void emit(ListableClassHolderSource classes, BuildTarget output, String name) {
            MutableClassHolderSource sorted = new MutableClassHolderSource();
            for (String className : new TreeSet<>(classes.getClassNames())) {
                sorted.putClassHolder(classes.get(className));
            }
            super.emit(sorted, output, name);
        }
    }
}
