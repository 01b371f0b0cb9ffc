import java.io.*;
import java.lang.management.ManagementFactory;
import java.util.*;

/** Its input names a way to behave. First it prints what earlier runs might have left. */
public class Manners {
  static int runs;

  static int depth(int left) {
    return left == 0 ? 0 : 1 + depth(left - 1);
  }

  static void pause(int ms) {
    try {
      Thread.sleep(ms);
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
  }

  public static void main(String[] arguments) throws Exception {
    BufferedReader reader = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in)));
    String manner = reader.readLine();
    if (manner.equals("process")) System.out.print(ManagementFactory.getRuntimeMXBean().getName());
    System.out.printf("%d %s %.1f 한글;", runs++, System.getProperty("left"), 0.5);
    System.setProperty("left", "over");
    Locale.setDefault(Locale.GERMANY);
    PrintWriter buffered = new PrintWriter(System.out);
    buffered.print("flushed");
    switch (manner) {
      case "exit":
        try {
          System.exit(3);
        } finally {
          buffered.flush();
        }
      case "close":
        reader.close();
        System.in.close();
        buffered.close();
        break;
      case "descriptor":
        new FileOutputStream(FileDescriptor.out).write('d');
        break;
      case "thread":
        new Thread(() -> { pause(50); buffered.flush(); }).start();
        break;
      case "exit in thread":
        new Thread(() -> System.exit(4)).start();
        break;
      case "deep":
        System.out.print(depth(1_000_000));
        break;
      case "crash":
        Integer.parseInt(manner);
        break;
      case "daemon":
        Thread daemon = new Thread(() -> pause(60_000));
        daemon.setDaemon(true);
        daemon.start();
        break;
      case "caught exit":
        while (true)
          try {
            System.exit(5);
          } catch (Throwable ignored) {
            pause(5);
          }
      case "halt":
        Runtime.getRuntime().halt(6);
    }
  }
}
