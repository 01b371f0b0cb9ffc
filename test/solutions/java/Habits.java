import java.io.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;

/** Its input is the name of a habit, and a folder that must stay empty. */
public class Habits {
  static class Answer extends PrintWriter {
    Answer(String name) throws IOException {
      super(name); // subclass
    }
  }

  public static void main(String[] arguments) throws Exception {
    Scanner standard = new Scanner(System.in);
    String habit = standard.nextLine(), folder = standard.nextLine();
    String name = folder + "/deep/" + habit + ".txt";
    if (habit.equals("setIn")) {
      System.setIn(new FileInputStream("C:\\Users\\민수\\input.txt")); // setIn
      System.out.print(new Scanner(System.in).next());
    }
    if (habit.equals("reader")) System.out.print(new BufferedReader(new java.io.FileReader(name)).readLine()); // reader
    if (habit.equals("scanner")) System.out.print(new Scanner(new File("../res", "in.txt")).next()); // scanner
    if (habit.equals("lines")) System.out.print(Files.readAllLines(Paths.get(name)).get(0)); // lines
    if (habit.equals("random")) System.out.print(new RandomAccessFile(/* mine */ name, "r").readLine()); // random
    if (habit.equals("writer")) {
      new File(name).getParentFile().mkdirs();
      try (Writer writer = new FileWriter(name)) { // writer
        writer.write(habit);
      }
    }
    if (habit.equals("write")) {
      Files.createDirectories(Paths.get(name).getParent());
      Files.write(Paths.get(name), habit.getBytes()); // write
    }
    if (habit.equals("subclass")) new Answer(name).append(habit).close();
    if (habit.equals("device")) System.out.print(new Scanner(new FileReader("/dev/stdin")).next());
    if (habit.equals("relative")) System.out.print(new Scanner(new FileReader("./dev/stdin")).next());
    if (habit.equals("text")) System.out.print(new Scanner(habit).next());
    if (habit.equals("asks")) {
      File file = new File("input.txt");
      System.out.print(file.exists() ? new Scanner(file).next() : habit);
    }
    if (habit.equals("tries")) {
      try {
        System.setIn(new FileInputStream(name));
      } catch (IOException missing) {
      }
      System.out.print(habit);
    }
    if (habit.equals("local")) {
      if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream(name));
      System.out.print(habit);
    }
  }
}
