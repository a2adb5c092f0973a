package umlbridge.core;

/** A failure to show to the user. The message is its cause. */
public class BridgeException extends Exception {
    private static final long serialVersionUID = 1L;

    private final String remedy;

    public BridgeException(String cause, String remedy) {
        super(cause);
        this.remedy = remedy;
    }

    /** The cause and, where there is one, the remedy, as two paragraphs. */
    public String explanation() {
        return (getMessage() + "\n\n" + remedy).strip();
    }

    /** The executable is missing or unfit, so a host can offer its settings. */
    public static final class Installation extends BridgeException {
        private static final long serialVersionUID = 1L;

        Installation(String cause, String remedy) {
            super(cause, remedy);
        }
    }
}
