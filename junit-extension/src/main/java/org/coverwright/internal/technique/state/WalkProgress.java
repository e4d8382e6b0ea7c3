package org.coverwright.internal.technique.state;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.technique.state.StepsTried.EndingPlace;
import org.coverwright.internal.util.DisplayText;

/**
 * How far a test has come along its walk or scenario. A step is complete once the test asks for the next step, or sees
 * that the walk has ended.
 */
public final class WalkProgress {
    private final int size;
    private final String noun;
    private volatile boolean started;
    private volatile boolean ended;
    private volatile boolean abandoned;
    private volatile int begun;
    private volatile int firstFailed;

    /** A walk or a scenario as a test's argument, which records the test's progress. */
    public interface TrackedWalk extends TrackedArgument {
        WalkProgress tracker();

        @Override
        default TrackedArgument failingPart() {
            return tracker()
                    .stepsTried()
                    .<TrackedArgument>map(StepsTried::failingPart)
                    .orElse(this);
        }
    }

    /** @param noun what the test calls its walk, for messages */
    public WalkProgress(int size, String noun) {
        this.size = size;
        this.noun = noun;
    }

    /** An iterator that records progress from the start. If a test takes its walk twice, the later time counts. */
    public <T> Iterator<T> follow(List<T> steps) {
        started = true;
        ended = false;
        begun = 0;
        firstFailed = 0;
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                ended = next == size;
                return next < size;
            }

            @Override
            public T next() {
                if (next == size) {
                    throw new NoSuchElementException("The " + noun + " has " + DisplayText.count(size, "step") + ".");
                }
                begun = ++next;
                return steps.get(next - 1);
            }
        };
    }

    public boolean isEnded() {
        return ended;
    }

    /** The number of the current step, counted from 1, or 0 before the first. */
    public int begun() {
        return begun;
    }

    /**
     * Runs the action of a step, counted from 1. If the action throws, the step has failed even if the test catches
     * that.
     */
    public void attempt(int step, Runnable action) {
        int failedBefore = firstFailed;
        firstFailed = failedBefore > 0 ? failedBefore : step;
        action.run();
        firstFailed = failedBefore;
    }

    /** The number of the first step whose {@linkplain #attempt action} threw, or 0. */
    public int firstFailed() {
        return firstFailed;
    }

    /** @param remedy how to take the walk */
    public void requireEnded(String remedy) {
        abandoned = !ended;
        if (!started) {
            throw new AssertionError("The test never took its " + noun + ". " + remedy);
        } else if (!ended) {
            throw new AssertionError("The test left its " + noun + " after completing " + Math.max(0, begun - 1)
                    + " of " + DisplayText.count(size, "step") + ". A step is complete once the loop goes on from it.");
        }
    }

    /** For a run that failed, the number of the step that it failed in, or 0 if that was outside any step. */
    public int failedStep() {
        return stepsTried()
                .filter(tried -> tried.ending() == EndingPlace.IN_A_STEP)
                .map(StepsTried::count)
                .orElse(0);
    }

    private Optional<StepsTried> stepsTried() {
        if (!started) {
            return Optional.empty();
        } else if (firstFailed > 0) {
            return Optional.of(new StepsTried(firstFailed, EndingPlace.IN_A_STEP, false));
        } else if (abandoned) {
            return Optional.of(new StepsTried(Math.max(0, begun - 1), EndingPlace.BETWEEN_STEPS, false));
        }
        return Optional.of(
                new StepsTried(begun, ended || begun == 0 ? EndingPlace.OUTSIDE_STEPS : EndingPlace.IN_A_STEP, false));
    }

    /** The steps tried by the walk among a run's arguments, or empty if the test never took the walk. */
    public static Optional<StepsTried> stepsTried(List<TrackedArgument> arguments) {
        for (TrackedArgument argument : arguments) {
            if (argument instanceof StepsTried steps) {
                return Optional.of(steps);
            } else if (argument instanceof TrackedWalk tracked && tracked.tracker().started) {
                return tracked.tracker().stepsTried();
            }
        }
        return Optional.empty();
    }
}
