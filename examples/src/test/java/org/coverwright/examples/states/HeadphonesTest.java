package org.coverwright.examples.states;

import java.util.Set;
import org.coverwright.StateTransitions;
import org.coverwright.Walk;
import org.coverwright.examples.states.Headphones.Event;
import org.coverwright.examples.states.Headphones.State;

class HeadphonesTest {
    @StateTransitions("""
            [*] --> Listening
            state Listening {
                [*] --> Paused
                Paused --> Playing : tap
                Playing --> Paused : tap
                --
                [*] --> Open
                Open --> Quiet : hold
                Quiet --> Open : hold
            }
            Listening --> InCall : ring
            InCall --> Listening[H] : hang up
            """)
    void goOnAfterACall(Walk<Set<State>, Event> walk) {
        var headphones = new Headphones();
        walk.run(headphones::on, headphones::states);
    }
}
