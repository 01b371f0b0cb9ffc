package 연습;

import java.util.*;
import java.util.function.IntSupplier;

/** Statements after which javac allows nothing, or nothing that reads a variable. */
public class Flow {
	static int[] 칸 = {1, 2};

	interface Sized { default int size() { int n = 0; for (int x : 칸) n++; return n; } }

	static class Base { final int[] cells; Base(int... cells) { for (;;) break; this.cells = cells; } }

	static class Derived extends Base implements Sized {
		Derived() { /* first */ super(7, 8); for (int i = 0; i < 1; i++) if (i > 0) return; }
	}

	static byte narrow() { while (true) if (칸[0] > 0) return 1; }

	static <T extends Comparable<T>> List<T> none(T unused) { do { return new ArrayList<>(); } while (true); }

	static int trailing(int rows[][])[] { for (int row[] : rows) return row; return null; }

	static void endless() { int i = 0; while (true) { if (narrow() + i++ > 2) return; } }

	static void either(boolean is) { if (is) { endless(); return; } else throw new IllegalStateException(); }

	static int chosen(int way) {
		final int fixed;
		int[] late, early = {way};
		switch (way) {
			case 0: int[] inner = {0}; fixed = 1; late = inner; break;
			case 1: inner = early; endless();
			default: if (way > 5) return -1; else { fixed = 2; late = early; }
		}
		try { return late[0] + fixed; } finally { endless(); }
	}

	public static void main(String args[]) throws Exception {
		int[] captured;
		captured = new int[] {3};
		IntSupplier lambda = () -> { for (;;) return captured[0]; };
		Runnable anonymous = new Runnable() { public void run() { for (int x : captured) System.out.print(x); } };
		anonymous.run();
		outer: for (int i = 0; i < 3; i++) inner: for (;;) if (i == 0) continue outer; else if (i == 1) break inner; else break outer;
		if (args.length == 0) if (args.length > 0) System.out.print("no"); else System.out.print("else");
		try (Scanner in = new Scanner(System.in)) { either(in.hasNext()); } catch (IllegalStateException e) { System.out.print("caught"); }
		synchronized (칸) { ; }
		System.out.println(" " + narrow() + none("") + trailing(new int[][] {{4}})[0] + chosen(1) + lambda.getAsInt() + new Derived().size());
	} // main
}
