package cardclash.site;

import cardclash.core.rule.Usage;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;

/** Leaves each word's line of help out of a bundle. Only the lab's reference prints those, and they are 1% of a download. */
final class HelpStripper implements ClassHolderTransformer {
    private static final MethodReference HELP =
            new MethodReference(Usage.class, "help", String.class, String.class, Usage.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                method.getProgram().getBasicBlocks().forEach(block -> block.forEach(HelpStripper::strip));
            }
        }
    }

    /** The example stands in for the line, which then has no use, so TeaVM drops it. */
    private static void strip(Instruction instruction) {
        if (instruction instanceof InvokeInstruction call && call.getMethod().equals(HELP)) {
            Variable example = call.getArguments().get(1);
            call.setArguments(example, example);
        }
    }
}
