package cardclash.site;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.StringConcatFactory;
import java.util.ArrayList;
import java.util.List;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Compiles {@code a + b} to JavaScript's own joining of strings, where TeaVM would copy each letter into a buffer. */
final class NativeConcat implements BootstrapMethodSubstitutor {
    static final MethodReference BOOTSTRAP = new MethodReference(
            StringConcatFactory.class,
            "makeConcatWithConstants",
            MethodHandles.Lookup.class,
            String.class,
            MethodType.class,
            String.class,
            Object[].class,
            CallSite.class);

    /** The recipe is the constant text, with this mark for each argument. */
    private static final String ARGUMENT = "\1";

    @Override
    public ValueEmitter substitute(DynamicCallSite site, ProgramEmitter out) {
        if (site.getBootstrapArguments().size() > 1) {
            throw new IllegalArgumentException("A joined constant holds U+0001 or U+0002, in " + site.getCaller());
        }
        String[] texts = site.getBootstrapArguments().get(0).getString().split(ARGUMENT, -1);
        List<ValueEmitter> pieces = new ArrayList<>();
        for (int i = 0; i < texts.length; i++) {
            if (!texts[i].isEmpty()) {
                pieces.add(out.constant(texts[i]));
            }
            if (i < site.getArguments().size()) {
                pieces.add(
                        text(site.getArguments().get(i), site.getCalledMethod().parameterType(i), out));
            }
        }
        return pieces.stream()
                .reduce((left, right) -> left.invokeSpecial(
                        new MethodReference(String.class, "concat", String.class, String.class), right))
                .orElseThrow();
    }

    /** A string passes as it is, so a null one throws instead of showing a player "null". */
    private static ValueEmitter text(ValueEmitter value, ValueType type, ProgramEmitter out) {
        ValueType string = ValueType.parse(String.class);
        ValueType taken = type instanceof ValueType.Primitive ? type : ValueType.parse(Object.class);
        return type.equals(string)
                ? value
                : out.invoke(new MethodReference(String.class.getName(), "valueOf", taken, string), value);
    }
}
