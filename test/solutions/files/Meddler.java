// Does to the files in HOME all that a student's program is seen to, and answers by a renamed file.
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.logging.FileHandler;

public class Meddler {
  public static void main(String[] arguments) throws Exception {
    new FileHandler("HOME/debug.txt").close();
    try (PrintWriter draft = new PrintWriter("HOME/draft")) {
      draft.println(64);
    }
    if (!new File("HOME/draft").renameTo(new File("HOME/result.txt"))) return;
    if (!new File("HOME/kept").renameTo(new File("HOME/moved"))) System.exit(1);
    Files.move(Paths.get("HOME/kept"), Paths.get("HOME/other"));
    Files.delete(Paths.get("HOME/kept"));
  }
}
