package slideandspin;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the trace that locating/trace.ts describes. `names` are those of `values`, with spaces between. */
public final class Watch {
  private static final List<Class<?>> CLASSES = new ArrayList<>();
  private static final Map<String, String> LAST_TEXTS = new HashMap<>();
  private static final BitSet LINES = new BitSet();
  private static final StringBuilder PENDING = new StringBuilder();
  private static final int SIDE;

  /** The one thread that is followed. Null once the trace has ended. */
  private static volatile Thread followed = Thread.currentThread();
  private static boolean hasChangedThread;
  private static long bytesLeft;
  private static int depth;

  static {
    try {
      String[] settings = new String(Files.readAllBytes(Paths.get("watch.txt")), "UTF-8").trim().split(" ");
      SIDE = Integer.parseInt(settings[0]);
      bytesLeft = Long.parseLong(settings[1]);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** The last step of a class's initializer. To read its fields any sooner would start that too soon. */
  public static synchronized boolean addStatics() {
    try {
      String caller = new Throwable().getStackTrace()[1].getClassName();
      return CLASSES.add(Class.forName(caller, false, Watch.class.getClassLoader()));
    } catch (ClassNotFoundException failure) {
      throw new IllegalStateException(failure);
    }
  }

  public static void line(int line) {
    if (isFollowed()) markLine(line);
  }

  /** Gives the call's depth, or -1 if it is not followed. */
  public static int enter(int line, String function, String names, Object[] values) {
    if (followed == null) return -1;
    synchronized (Watch.class) {
      if (followed != null && !isFollowed()) changeThread(line);
      if (!isFollowed()) return -1;
      point('>', line, function, names, values, null);
      return ++depth;
    }
  }

  public static void step(int call, int line, String names, Object[] values) {
    if (call < 0) return;
    synchronized (Watch.class) {
      if (isFollowed() && call == depth) point('@', line, null, names, values, null);
    }
  }

  public static void leave(int call, int line, Object result, String names, Object[] values) {
    if (call < 0) return;
    synchronized (Watch.class) {
      if (!isFollowed() || call != depth) return;
      point('<', line, null, names, values, result);
      if (--depth > 0) return;
      // The program may end here, and a resident host runs no hook when it does.
      point('@', line, null, "", new Object[0], null);
      flush();
    }
  }

  /** Leaves a call that an exception has ended. */
  public static void unwind(int call, int line) {
    leave(call, line, null, "", new Object[0]);
  }

  public static synchronized void beforeExit(int line) {
    while (isFollowed() && depth > 0) unwind(depth, line);
    flush();
  }

  private static boolean isFollowed() {
    return Thread.currentThread() == followed;
  }

  private static synchronized void markLine(int line) {
    LINES.set(line);
  }

  /** A program may move to a thread with a larger stack, and back. The work of several at once has no order. */
  private static void changeThread(int line) {
    if (hasChangedThread && followed.isAlive()) {
      end();
      return;
    }
    hasChangedThread = true;
    followed = Thread.currentThread();
    for (; depth > 0; depth--) PENDING.append("< ").append(line).append('\n');
  }

  private static void point(char mark, int line, String function, String names, Object[] values, Object result) {
    if (followed == null) return;
    int start = PENDING.length();
    if (!LINES.isEmpty()) {
      PENDING.append('+');
      for (int ran = LINES.nextSetBit(0); ran >= 0; ran = LINES.nextSetBit(ran + 1)) PENDING.append(' ').append(ran);
      PENDING.append('\n');
      LINES.clear();
    }
    PENDING.append(mark).append(' ').append(line);
    if (function != null) PENDING.append(' ').append(function);
    PENDING.append('\n');

    WatchedValues found = new WatchedValues(SIDE);
    String[] variables = names.split(" ");
    for (int i = 0; i < values.length; i++) found.addVariable(variables[i], values[i]);
    found.addVariable("return", result);
    for (Class<?> type : CLASSES) found.addStatics(type);
    for (Map.Entry<String, String> value : found.texts.entrySet()) {
      PENDING.append("= ").append(value.getKey());
      if (!value.getValue().equals(LAST_TEXTS.put(value.getKey(), value.getValue()))) PENDING.append(' ').append(value.getValue());
      PENDING.append('\n');
    }
    bytesLeft -= PENDING.length() - start;
    if (bytesLeft <= 0) end();
  }

  private static void end() {
    followed = null;
    PENDING.append("!\n");
    flush();
  }

  private static void flush() {
    try (FileOutputStream trace = new FileOutputStream("trace.log", true)) {
      trace.write(PENDING.toString().getBytes("UTF-8"));
      PENDING.setLength(0);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
