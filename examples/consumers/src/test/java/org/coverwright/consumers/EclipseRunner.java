package org.coverwright.consumers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** Starts Eclipse's own test runner, which VS Code uses too, and reads what it sends to the IDE over a loopback port. */
final class EclipseRunner {
    private static final Path JARS = Path.of("target/downloads/eclipse").toAbsolutePath();

    /** @param listed whether it was in the tree before the run began */
    record Node(String name, String id, boolean test, boolean listed) {}

    /**
     * @param ran the tests, in the order in which they ended
     * @param diffs for each failure, its expected and actual values
     */
    record Messages(List<Node> tree, List<Node> ran, Map<Node, String> diffs) {}

    private EclipseRunner() {}

    /** @param selection the runner's arguments that say what to run, quoted for a shell */
    static Messages run(Project project, String selection) throws Exception {
        try (var server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            var received = new FutureTask<>(() -> receive(server));
            new Thread(received).start();
            project.shell("java -cp 'lib/*:classes:" + JARS + "/*'"
                            + " org.eclipse.jdt.internal.junit.runner.RemoteTestRunner -version 3"
                            + " -host 127.0.0.1 -port " + server.getLocalPort()
                            + " -testLoaderClass org.eclipse.jdt.internal.junit5.runner.JUnit5TestLoader"
                            + " -loaderpluginname org.eclipse.jdt.junit5.runtime " + selection)
                    .succeeded();
            return parse(received.get(1, TimeUnit.MINUTES));
        }
    }

    private static List<String> receive(ServerSocket server) throws IOException {
        try (Socket runner = server.accept()) {
            return new String(runner.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }

    // A message is a header of eight characters, and then fields between commas, the first of which is a node's number.
    private static Messages parse(List<String> lines) {
        var byNumber = new LinkedHashMap<String, Node>();
        var ran = new ArrayList<Node>();
        var diffs = new HashMap<Node, String>();
        Node failed = null;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.length() < 8) {
                continue;
            }
            String[] fields = line.substring(8).split("(?<!\\\\),", -1);
            switch (line.substring(0, 8)) {
                case "%TSTTREE" ->
                    byNumber.put(
                            fields[0],
                            new Node(
                                    fields[6].replace("\\,", ","),
                                    fields[8].replace("\\,", ","),
                                    !Boolean.parseBoolean(fields[2]),
                                    !Boolean.parseBoolean(fields[4])));
                case "%TESTE  " -> ran.add(byNumber.get(fields[0]));
                case "%FAILED ", "%ERROR  " -> {
                    failed = byNumber.get(fields[0]);
                    diffs.put(failed, "no diff");
                }
                case "%EXPECTS" -> diffs.put(failed, lines.get(i + 1));
                case "%ACTUALS" -> diffs.put(failed, diffs.get(failed) + " against " + lines.get(i + 1));
                default -> {}
            }
        }
        return new Messages(List.copyOf(byNumber.values()), ran, diffs);
    }
}
