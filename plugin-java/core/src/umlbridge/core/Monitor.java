package umlbridge.core;

/** The host's side of a run. Both methods are called on the thread that started it. */
@FunctionalInterface
public interface Monitor {
    boolean isCancelled();

    default void progress(int done, int total) {}
}
