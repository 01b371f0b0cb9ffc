package slideandspin;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Tells a copy of the program which of its edits to be, and ends it when its steps run out. */
public final class Switch {
  public static final int EDIT;

  private static final int STEPS_BETWEEN_LOOKS = 1 << 14;
  /** As many as a stack trace holds. Unwinding the whole of our large stack would take seconds. */
  private static final int MOST_FRAMES = 1024;

  private static int steps;

  static {
    try (BufferedReader file = new BufferedReader(new FileReader("switch.txt"))) {
      String[] words = file.readLine().split(" ");
      EDIT = Integer.parseInt(words[0]);
      steps = Integer.parseInt(words[1]);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public static boolean step(int first, int last) {
    if (--steps % STEPS_BETWEEN_LOOKS == 0) look();
    return first <= EDIT && EDIT <= last;
  }

  private static void look() {
    if (steps <= 0 || new Throwable().getStackTrace().length >= MOST_FRAMES) Host.exit(1);
  }
}
