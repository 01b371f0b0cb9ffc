import java.util.*;

public class Loops {
static int[] cells = {1, 1, 0, 1};
static int count, far = 2000000000;
static boolean isDone() { return ++count > far; }
static void take(Queue<Object> from) { from.poll(); }
public static void main(String[] args) {
  int pick = new Scanner(System.in).nextInt(), at = 0, turns = 0;
  if (pick == 0)
    while (at < 4) { // skips its step
      turns++;
      if (cells[at] == 0) continue;
      at++; // the step
    }
  if (pick == 1)
    do at += cells[at] > 0 ? 1 : -1; // swings
    while (at < 4);
  if (pick == 2)
    for (int i = 3; i >= 0; i++) turns++; // walks off
  if (pick == 3)
    for (;;) { // counts to a break
      if (++turns == far) break;
    }
  if (pick == 4)
    while (at == 0) { // counts in a call
      if (isDone()) at = 1;
    }
  Queue<Object> waiting = new ArrayDeque<>(Collections.nCopies(100000, new Object()));
  if (pick == 5)
    while (!waiting.isEmpty()) take(waiting); // drains a queue
  if (pick == 6)
    while (!waiting.isEmpty()) turns++; // never pops
}
}
