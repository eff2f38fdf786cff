package cardclash.site;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.backend.javascript.rendering.RenderingContext;
import org.teavm.backend.javascript.rendering.RenderingManager;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.FieldReference;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.ListableClassReaderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.MutableClassHolderSource;
import org.teavm.model.Program;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.spi.AbstractRendererListener;

/** TeaVM's JavaScript output, in a form that compresses better. Its plugins look for the interface on this class itself. */
final class LeanTarget extends JavaScriptTarget implements TeaVMJavaScriptHost {
    LeanTarget() {
        add(new AbstractRendererListener() {
            @Override
            public void begin(RenderingManager renderer, BuildTarget output) {
                nameFields(renderer.getClassSource(), fieldNamesOf(renderer));
            }
        });
    }

    /** This is where strict mode adds its null checks. JavaScript throws on null by itself. */
    @Override
    public void beforeInlining(Program program, MethodReader method) {}

    /** In name order, so that related classes stand together. */
    @Override
    public void emit(ListableClassHolderSource classes, BuildTarget output, String name) {
        MutableClassHolderSource sorted = new MutableClassHolderSource();
        for (String className : new TreeSet<>(classes.getClassNames())) {
            sorted.putClassHolder(classes.get(className));
        }
        // The bounds checks are in by now. This leaves out the checks of casts, nearly all of which javac has proved.
        setStrict(false);
        super.emit(sorted, output, name);
    }

    /**
     * Every class calls its fields _0, _1, _2 and so on, after those that it inherits. TeaVM would give each field of the
     * program a name of its own. Its names for methods start with a letter, so the two cannot meet.
     */
    private static void nameFields(ListableClassReaderSource classes, Map<FieldReference, String> names) {
        for (String className : classes.getClassNames()) {
            List<FieldReference> fields = instanceFields(classes, className);
            for (int i = 0; i < fields.size(); i++) {
                names.put(fields.get(i), "_" + Integer.toString(i, Character.MAX_RADIX));
            }
        }
    }

    private static List<FieldReference> instanceFields(ListableClassReaderSource classes, @Nullable String className) {
        ClassReader type = className == null ? null : classes.get(className);
        if (type == null) {
            return new ArrayList<>();
        }
        List<FieldReference> fields = instanceFields(classes, type.getParent());
        for (FieldReader field : type.getFields()) {
            if (!field.hasModifier(ElementModifier.STATIC)) {
                fields.add(field.getReference());
            }
        }
        return fields;
    }

    /** TeaVM has no hook for names, so this reaches for its table. An upgrade that moves it fails the build. */
    @SuppressWarnings("unchecked")
    private static Map<FieldReference, String> fieldNamesOf(RenderingManager renderer) {
        RenderingContext context = (RenderingContext) member(renderer, "context");
        return (Map<FieldReference, String>) member(context.getNaming(), "fieldAliases");
    }

    private static Object member(Object owner, String name) {
        try {
            java.lang.reflect.Field field = owner.getClass().getDeclaredField(name);
            field.setAccessible(true);
            return field.get(owner);
        } catch (ReflectiveOperationException moved) {
            throw new LinkageError("This TeaVM keeps its names elsewhere", moved);
        }
    }
}
