package cardclash.site;

import cardclash.core.rule.Help;
import java.lang.reflect.Executable;
import java.util.Arrays;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Leaves the texts marked {@link Help} out of a bundle. Only the Workshop and the lab's reference show those, and they are 2% of a download. */
final class HelpStripper implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            Program program = method.getProgram();
            if (program != null && type.getName().startsWith("cardclash.")) {
                program.getBasicBlocks().forEach(block -> block.forEach(instruction -> strip(instruction, program)));
            }
        }
    }

    /** The text then has no use, so TeaVM drops it. */
    private static void strip(Instruction instruction, Program program) {
        if (instruction instanceof InvokeInstruction call) {
            int place = helpIn(call.getMethod());
            if (place >= 0) {
                StringConstantInstruction nothing = new StringConstantInstruction();
                nothing.setConstant("");
                nothing.setReceiver(program.createVariable());
                call.insertPrevious(nothing);
                Variable[] arguments = call.getArguments().toArray(Variable[]::new);
                arguments[place] = nothing.getReceiver();
                call.setArguments(arguments);
            }
        }
    }

    /** The place of the marked parameter, or -1. */
    private static int helpIn(MethodReference called) {
        if (!called.getClassName().startsWith("cardclash.")) {
            return -1;
        }
        Class<?> owner = Class.forName(HelpStripper.class.getModule(), called.getClassName());
        Executable[] candidates = owner == null
                ? new Executable[0]
                : called.getName().equals("<init>")
                        ? owner.getDeclaredConstructors()
                        : Arrays.stream(owner.getDeclaredMethods())
                                .filter(method -> method.getName().equals(called.getName()))
                                .toArray(Executable[]::new);
        for (Executable candidate : candidates) {
            if (Arrays.equals(
                    Arrays.stream(candidate.getParameterTypes())
                            .map(ValueType::parse)
                            .toArray(),
                    called.getParameterTypes())) {
                for (int place = 0; place < called.parameterCount(); place++) {
                    if (candidate.getParameters()[place].isAnnotationPresent(Help.class)) {
                        return place;
                    }
                }
            }
        }
        return -1;
    }
}
