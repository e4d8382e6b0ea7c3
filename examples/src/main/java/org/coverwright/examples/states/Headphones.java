package org.coverwright.examples.states;

import java.util.Set;

/** Headphones that play music and cancel noise independently, and that go on as they were after a call. */
public final class Headphones {
    public enum State {
        PAUSED,
        PLAYING,
        OPEN,
        QUIET,
        IN_CALL
    }

    public enum Event {
        TAP,
        HOLD,
        RING,
        HANG_UP
    }

    private boolean playing;
    private boolean quiet;
    private boolean inCall;

    public void on(Event event) {
        switch (event) {
            case TAP -> playing ^= !inCall;
            case HOLD -> quiet ^= !inCall;
            case RING -> inCall = true;
            case HANG_UP -> inCall = false;
        }
    }

    public Set<State> states() {
        return inCall
                ? Set.of(State.IN_CALL)
                : Set.of(playing ? State.PLAYING : State.PAUSED, quiet ? State.QUIET : State.OPEN);
    }
}
