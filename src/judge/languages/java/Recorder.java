package slideandspin;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Follows the order and writes the record that instrument/ describes. */
public final class Recorder {
  private static final int COLLECTIONS = 1, PRINTS = 2, SCALARS = 4;
  /** Far more than a thousand gears take. Unwinding the whole of our large stack would take seconds. */
  private static final int MOST_DEPTH = 5000;

  private static final List<String> ORDER;
  private static final String FLAGS;
  private static final long MOST_STEPS, LAST, MOST_BYTES;
  private static final int SIDE, TALLIED;
  private static final long[] PICKS, COUNTS, TALLY = new long[64];
  private static final int[] STACK = new int[MOST_DEPTH + 1];
  private static final List<Class<?>> CLASSES = new ArrayList<>();
  private static final Map<String, String> TEXTS = new HashMap<>();
  private static final StringBuilder RECORD = new StringBuilder();

  /** `alarm` is the next step at which there is more to do than to count. */
  private static long step, alarm;
  private static int depth, printer;
  private static boolean isOpen, hasEnded, hasChangedThread;
  /** The work of several threads at once has no order, so only one is followed. */
  private static Thread followed = Thread.currentThread();

  static {
    try {
      ORDER = Files.readAllLines(Paths.get("order.txt"));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    long[] numbers = numbersIn(ORDER.get(0));
    MOST_STEPS = numbers[0];
    alarm = numbers[1] > 0 ? numbers[1] : MOST_STEPS + 1;
    LAST = numbers[2];
    SIDE = (int) numbers[3];
    MOST_BYTES = numbers[4];
    TALLIED = (int) numbers[5];
    FLAGS = ORDER.get(1);
    COUNTS = new long[FLAGS.length()];
    PICKS = numbersIn(ORDER.get(2));
    Host.atEnd(new Thread() {
      @Override
      public void run() {
        finish("end");
      }
    });
  }

  /** The last step of a class's initializer. To read its fields any sooner would start that too soon. */
  public static synchronized boolean addStatics() {
    try {
      String caller = new Throwable().getStackTrace()[1].getClassName();
      return CLASSES.add(Class.forName(caller, false, Recorder.class.getClassLoader()));
    } catch (ClassNotFoundException failure) {
      throw new IllegalStateException(failure);
    }
  }

  public static int pick(int host) {
    for (int i = 0; i < PICKS.length; i += 2) if (PICKS[i] == host) return (int) PICKS[i + 1];
    return 0;
  }

  /** False if `see` is to follow. */
  public static boolean at(int site) {
    COUNTS[site]++;
    if (site == TALLIED) TALLY[Math.min(depth, TALLY.length - 1)]++;
    STACK[depth] = site;
    return ++step < alarm || attend(site);
  }

  /** Lets an assignment stand in a condition. */
  public static boolean after(Object assigned) {
    return true;
  }

  /** `names` are those of `values`, with spaces between. */
  public static synchronized boolean see(String names, Object[] values, Object result) {
    int site = STACK[depth];
    String place = new StringBuilder().append(site).append(' ').append(COUNTS[site]).append(' ').toString();
    RecordedValues found = new RecordedValues(SIDE, has(site, SCALARS));
    for (String line : ORDER.subList(3, ORDER.size()))
      if (line.startsWith(place)) found.overwrite(line.substring(place.length()).split(" "));
    String[] variables = names.split(" ");
    for (int i = 0; i < values.length; i++) found.addVariable(variables[i], values[i]);
    found.addVariable("return", result);
    for (Class<?> type : CLASSES) found.addStatics(type);
    for (Map.Entry<String, String> value : found.texts.entrySet()) {
      RECORD.append("= ").append(value.getKey());
      if (!value.getValue().equals(TEXTS.put(value.getKey(), value.getValue()))) RECORD.append(' ').append(value.getValue());
      RECORD.append('\n');
    }
    return true;
  }

  /** Gives the depth to go back to, or -1 if the call is not followed. */
  public static int enter() {
    if (Thread.currentThread() != followed && !changeThread()) return -1;
    if (depth == MOST_DEPTH) stop("depth");
    return depth++;
  }

  public static void leave(int outer) {
    if (outer < 0 || Thread.currentThread() != followed) return;
    depth = outer;
    if (!isOpen) return;
    RECORD.append("<\n");
    mark(STACK[depth]);
  }

  /** A program may move to a thread with a larger stack. */
  private static synchronized boolean changeThread() {
    if (hasChangedThread && followed.isAlive()) return false;
    while (depth > 0) {
      depth--;
      if (isOpen) RECORD.append("<\n");
    }
    followed = Thread.currentThread();
    return hasChangedThread = true;
  }

  private static synchronized boolean attend(int site) {
    if (step > MOST_STEPS) stop("steps");
    if (step > LAST || RECORD.length() >= MOST_BYTES) {
      RECORD.append("~\n");
      mark(0);
      alarm = MOST_STEPS + 1;
      isOpen = false;
      return true;
    }
    if (Thread.currentThread() != followed) return true;
    if (!isOpen) appendStack("^");
    isOpen = true;
    RECORD.append(site).append('\n');
    mark(site);
    return !has(site, COLLECTIONS);
  }

  private static boolean has(int site, int flag) {
    return (FLAGS.charAt(site) & flag) != 0;
  }

  private static void mark(int site) {
    int next = has(site, PRINTS) ? site : 0;
    if (printer != next) System.out.print(new StringBuilder("\u001e").append(printer = next).append('\u001f'));
  }

  private static void appendStack(String head) {
    RECORD.append(head);
    for (int call = 0; call <= depth; call++) RECORD.append(' ').append(STACK[call]);
    RECORD.append('\n');
  }

  /** At every step from now on, so that no `catch` keeps the program going. */
  private static void stop(String cause) {
    finish(cause);
    Host.exit(1);
  }

  /** Not synchronized: in a fresh process it runs while the thread that exits holds the lock. */
  private static void finish(String cause) {
    if (hasEnded) return;
    hasEnded = true;
    isOpen = false;
    appendStack("! ".concat(cause));
    RECORD.append('#');
    for (long count : COUNTS) RECORD.append(' ').append(count);
    for (long count : TALLY) RECORD.append(' ').append(count);
    try (FileOutputStream file = new FileOutputStream("record.txt", true)) {
      file.write(RECORD.toString().getBytes("UTF-8"));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static long[] numbersIn(String line) {
    String[] words = line.isEmpty() ? new String[0] : line.split(" ");
    long[] numbers = new long[words.length];
    for (int i = 0; i < words.length; i++) numbers[i] = Long.parseLong(words[i]);
    return numbers;
  }
}
