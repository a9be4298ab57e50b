using System;
using System.Collections.Generic;
using System.Linq;

namespace 감시
{
    class Program
    {
        const int FirstOpaque = 6;

        static int[] ReadRow() => Console.ReadLine().Split().Select(int.Parse).ToArray();

        static void Main()
        {
            int[] size = ReadRow(), down = { -1, 0, 1, 0 }, right = { 0, 1, 0, -1 };
            int n = size[0], m = size[1];
            int[] a = Enumerable.Range(0, n).SelectMany(row => ReadRow()).ToArray();
            string[] rays = { "", "0", "02", "01", "012", "0123" };
            var cells = Enumerable.Range(0, n * m);
            var watched = new HashSet<long> { 0 };
            foreach (int i in cells.Where(cell => a[cell] % 6 != 0))
            {
                var next = new HashSet<long>();
                for (int turn = 0; turn < 4; turn++)
                {
                    long seen = 0;
                    foreach (int d in rays[a[i]].Select(ray => (ray - '0' + turn) % 4))
                        for (int r = i / m + down[d], c = i % m + right[d];
                             r >= 0 && r < n && c >= 0 && c < m && a[r * m + c] < FirstOpaque;
                             r += down[d], c += right[d])
                            seen |= 1L << r * m + c;
                    next.UnionWith(watched.Select(before => before | seen));
                }
                watched = next;
            }
            Console.WriteLine(watched.Min(set => cells.Count(i => a[i] == 0 && (set >> i & 1) == 0)));
        }
    }
}
