package org.coverwright.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import org.coverwright.internal.report.stored.StoredMethod;
import org.coverwright.internal.result.MethodResult;

/**
 * Renders the texts that a report part holds of each method. In a large run, the cores that the tests have left idle
 * render ahead while the caller compresses what is ready.
 */
final class MethodTexts {
    private static final int CASES_WORTH_THREADS = 2_000;

    private final List<MethodResult> methods;
    private final int perMethod = ReportFiles.FORMATS.size() + 2;
    private final List<FutureTask<String>> ahead = new ArrayList<>();
    private int helped;

    MethodTexts(List<MethodResult> methods) {
        this.methods = methods;
        long cases = 0;
        for (MethodResult method : methods) {
            cases += method.cases().size();
        }
        for (int i = 0; cases >= CASES_WORTH_THREADS && i < methods.size() * perMethod; i++) {
            int index = i;
            ahead.add(new FutureTask<>(() -> render(index)));
            ForkJoinPool.commonPool().execute(ahead.get(i));
        }
    }

    /** The method's stored result, its section in each report format, and its story. Ask for each method once, in order. */
    List<String> of(int method) {
        var texts = new ArrayList<String>();
        for (int index = method * perMethod; texts.size() < perMethod; index++) {
            texts.add(ahead.isEmpty() ? render(index) : await(index));
        }
        return texts;
    }

    /** Renders too instead of waiting, so the report is written even if a test has left the pool's threads busy. */
    private String await(int index) {
        FutureTask<String> task = ahead.get(index);
        while (!task.isDone() && helped < ahead.size()) {
            ahead.get(helped++).run();
        }
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return render(index);
        } catch (ExecutionException e) {
            return render(index); // Throws in this thread what the task threw.
        }
    }

    private String render(int index) {
        MethodResult method = methods.get(index / perMethod);
        int text = index % perMethod;
        if (text == 0) {
            return StoredMethod.write(method).toString();
        }
        return text == perMethod - 1
                ? MarkdownSummary.storyOf(method)
                : ReportFiles.FORMATS.get(text - 1).section(method);
    }
}
