package boj.gold;

import java.util.Scanner;

public class Cameras {
    static final int FIRST_OPAQUE = 6;
    static final int[] DOWN = {-1, 0, 1, 0}, RIGHT = {0, 1, 0, -1};
    static final String[] RAYS = {"", "0", "02", "01", "012", "0123", ""};
    static int n, m;

    static int search(int i, int[] a) {
        if (i == n * m) {
            int blind = 0;
            for (int cell : a) if (cell == 0) blind++;
            return blind;
        }
        if (a[i] <= 0 || a[i] == 6) return search(i + 1, a);
        int best = 64;
        for (int turn = 0; turn < 4; turn++) {
            int[] copy = a.clone();
            for (char ray : RAYS[a[i]].toCharArray()) {
                int d = (ray - '0' + turn) % 4, r = i / m + DOWN[d], c = i % m + RIGHT[d];
                for (; r >= 0 && r < n && c >= 0 && c < m; r += DOWN[d], c += RIGHT[d]) {
                    if (a[r * m + c] >= FIRST_OPAQUE) break;
                    if (a[r * m + c] == 0) copy[r * m + c] = -1;
                }
            }
            best = Math.min(best, search(i + 1, copy));
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int[] a = new int[n * m];
        for (int i = 0; i < n * m; i++) a[i] = in.nextInt();
        System.out.println(search(0, a));
    }
}
