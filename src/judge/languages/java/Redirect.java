package slideandspin;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;

/**
 * Turns the program's files into the judge's. Each method takes a String, a File or a Path and gives
 * the same kind; anything else, such as a stream, passes through. A habit is noted at the innermost
 * call in the file `source`, and not at all if that is null.
 */
public final class Redirect {
  private static final Set<String> ASKED_ABOUT = new HashSet<>();

  public static synchronized <T> T reading(T file, String source) {
    if (!isFile(file)) return file;
    String name = nameOf(file);
    if (standIn(file).exists()) return like(file, standIn(file).getPath());
    if (name.matches("/dev/u?random|/proc/(?!self/fd/0).*")) return file;
    boolean isStandard = name.matches("(\\.?/)?dev/(stdin|fd/0)|/proc/self/fd/0");
    if (!isStandard && !ASKED_ABOUT.contains(name)) note("reads-a-file", source);
    return like(file, "input.txt");
  }

  /** A Scanner takes a String for the text itself. */
  public static <T> T scanning(T file, String source) {
    return file instanceof String ? file : reading(file, source);
  }

  public static synchronized <T> T writing(T file, String source) {
    if (!isFile(file)) return file;
    Host.beforeWritingFile();
    String name = nameOf(file);
    if (name.matches("/dev/(stderr|fd/2|null)|(?i)nul")) return like(file, "discarded.txt");
    if (!name.matches("/dev/(stdout|fd/1)")) note("writes-a-file", source);
    return like(file, standIn(file).getPath());
  }

  /** A program that looks before it reads is ready to do without the file. */
  public static synchronized <T> T asking(T file) {
    if (!isFile(file)) return file;
    ASKED_ABOUT.add(nameOf(file));
    return standIn(file).exists() ? like(file, standIn(file).getPath()) : file;
  }

  /** What is moved or deleted is there, as it is for the student. */
  public static <T> T taking(T file) {
    if (!isFile(file)) return file;
    try {
      standIn(file).createNewFile();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return like(file, standIn(file).getPath());
  }

  /** What is made empty, or only has its attributes set, is a spare name in the scratch folder. */
  public static <T> T changing(T file) {
    return isFile(file) ? like(file, "spare".concat(Long.toString(System.nanoTime()))) : file;
  }

  private static boolean isFile(Object value) {
    return value instanceof String || value instanceof Path || (value != null && value.getClass() == File.class);
  }

  private static File standIn(Object file) {
    File whole = new File(nameOf(file).replaceAll("(?<![^/])\\./", "")).getAbsoluteFile();
    String tail = whole.getName().replaceAll("[^A-Za-z]", "_");
    String hash = Integer.toHexString(whole.getPath().hashCode());
    return new File("written", hash.concat("-").concat(tail.substring(0, Math.min(tail.length(), 24))));
  }

  private static String nameOf(Object file) {
    return file.toString().replace('\\', '/');
  }

  @SuppressWarnings("unchecked")
  private static <T> T like(T file, String name) {
    return (T) (file instanceof String ? name : file instanceof File ? new File(name) : Paths.get(name));
  }

  private static void note(String habit, String source) {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (source == null || !source.equals(frame.getFileName())) continue;
      try (FileOutputStream log = new FileOutputStream("habits.log", true)) {
        log.write(new StringBuilder(habit).append(' ').append(frame.getLineNumber()).append('\n').toString().getBytes());
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
      return;
    }
  }
}
