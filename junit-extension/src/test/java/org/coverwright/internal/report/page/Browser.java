package org.coverwright.internal.report.page;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Drives headless Chromium through the DevTools protocol on a pipe, and notes every complaint and request. */
final class Browser implements AutoCloseable {
    private static final Map<String, Integer> KEY_CODES =
            Map.of("Tab", 9, "Enter", 13, "Escape", 27, "ArrowRight", 39, "ArrowDown", 40, "/", 191);

    final List<String> complaints = new ArrayList<>();
    final List<String> requests = new ArrayList<>();

    private final Process process;
    private final Path downloads;
    private boolean downloaded;
    private String session;
    private int calls;
    private boolean loaded;

    /** Aborts the test if there is no browser. */
    Browser(Path profile) throws IOException {
        Optional<Path> chromium = Stream.of(
                        System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser").map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .map(File::toPath)
                .findFirst();
        if (chromium.isEmpty()) {
            System.out.println("Skipping the report page's browser tests: there is no chromium on the PATH.");
        }
        assumeTrue(chromium.isPresent(), "there is no chromium on the PATH");
        // The pipe is descriptors 3 and 4, which Java cannot hand to a process. The sandbox cannot start as root.
        process = new ProcessBuilder(
                        "sh",
                        "-c",
                        "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >/dev/null",
                        chromium.orElseThrow().toString(),
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        // Tests change the address faster than any user.
                        "--disable-ipc-flooding-protection",
                        "--host-resolver-rules=MAP * ~NOTFOUND",
                        "--remote-debugging-pipe",
                        "--window-size=1280,900",
                        "--user-data-dir=" + profile)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        downloads = profile.resolve("downloads");
        call(
                "Browser.setDownloadBehavior",
                Map.of("behavior", "allow", "downloadPath", downloads.toString(), "eventsEnabled", true));
        String target = call("Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .getAsString();
        session = call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .getAsString();
        for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
            call(domain + ".enable", Map.of());
        }
        call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
    }

    void open(Path page) throws IOException {
        load("Page.navigate", Map.of("url", page.toUri().toString()));
    }

    void reload() throws IOException {
        load("Page.reload", Map.of());
    }

    /** Presses Back, within one page. */
    void back() throws IOException {
        evaluate(
                "new Promise(done => { addEventListener('popstate', () => setTimeout(done), { once: true }); history.back(); })");
    }

    private void load(String method, Map<String, ?> parameters) throws IOException {
        loaded = false;
        call(method, parameters);
        while (!loaded) {
            receive();
        }
    }

    /** The value of a script, once any promise has settled. */
    JsonElement evaluate(String script) throws IOException {
        JsonObject answer =
                call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
        if (answer.has("exceptionDetails")) {
            throw new AssertionError(script + " threw " + answer.get("exceptionDetails"));
        }
        return answer.getAsJsonObject("result").get("value");
    }

    /** A property, such as {@code textContent}, of each element that the selector finds. */
    List<String> all(String selector, String property) throws IOException {
        return evaluate("[...document.querySelectorAll(" + literal(selector) + ")].map(each => String(each." + property
                        + "))")
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    void click(String selector) throws IOException {
        evaluate("document.querySelector(" + literal(selector) + ").click()");
    }

    /** Clicks, and gives the folder once the download that the click starts is complete. */
    Path download(String selector) throws IOException {
        downloaded = false;
        click(selector);
        while (!downloaded) {
            receive();
        }
        return downloads;
    }

    void press(String key) throws IOException {
        String text = key.equals("Enter") ? "\r" : key.length() == 1 ? key : "";
        for (String type : List.of("keyDown", "keyUp")) {
            call(
                    "Input.dispatchKeyEvent",
                    Map.of("type", type, "key", key, "text", text, "windowsVirtualKeyCode", KEY_CODES.get(key)));
        }
    }

    /** Waits until a condition in the page holds, and fails with the page's complaints if it does not in half a minute. */
    void await(String condition) throws IOException {
        JsonElement held = evaluate("new Promise(done => (function poll(left) { (" + condition
                + ") ? done(true) : left ? setTimeout(poll, 10, left - 1) : done(false); })(3000))");
        if (!held.getAsBoolean()) {
            throw new AssertionError("It never held that " + condition + ". The page's complaints: " + complaints);
        }
    }

    static String literal(String text) {
        return new Gson().toJson(text);
    }

    JsonObject call(String method, Map<String, ?> parameters) throws IOException {
        var message = new HashMap<String, Object>(Map.of("id", ++calls, "method", method, "params", parameters));
        message.put("sessionId", session);
        process.getOutputStream().write((new Gson().toJson(message) + '\0').getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
        JsonObject answer = receive();
        while (!answer.has("id")) {
            answer = receive();
        }
        if (answer.has("error")) {
            throw new IOException(method + ": " + answer.get("error"));
        }
        return answer.getAsJsonObject("result");
    }

    private JsonObject receive() throws IOException {
        var bytes = new ByteArrayOutputStream();
        InputStream pipe = process.getInputStream();
        for (int next = pipe.read(); next != 0; next = pipe.read()) {
            if (next < 0) {
                throw new IOException("Chromium has ended");
            }
            bytes.write(next);
        }
        JsonObject message =
                JsonParser.parseString(bytes.toString(StandardCharsets.UTF_8)).getAsJsonObject();
        JsonObject parameters = message.getAsJsonObject("params");
        switch (message.has("method") ? message.get("method").getAsString() : "") {
            case "Page.loadEventFired" -> loaded = true;
            case "Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded" ->
                complaints.add(parameters.toString());
            case "Network.requestWillBeSent" ->
                requests.add(parameters.getAsJsonObject("request").get("url").getAsString());
            case "Browser.downloadProgress" ->
                downloaded = !parameters.get("state").getAsString().equals("inProgress");
            default -> {}
        }
        return message;
    }

    /** Chromium ends when its pipe closes. */
    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
        process.onExit().completeOnTimeout(process, 20, TimeUnit.SECONDS).join().destroyForcibly();
    }
}
