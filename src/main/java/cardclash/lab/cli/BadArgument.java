package cardclash.lab.cli;

/** A mistake on the command line. Its message is the one line that the user sees. */
final class BadArgument extends RuntimeException {
    BadArgument(String message) {
        super(message);
    }

    static int inRange(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadArgument(option + " must be from " + least + " to " + most + ", not " + value + ".");
        }
        return value;
    }
}
