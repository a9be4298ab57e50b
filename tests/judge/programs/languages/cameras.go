package main

import (
	"bufio"
	"fmt"
	"math/bits"
	"os"
)

const firstOpaque = 6

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m int
	var a [8][8]int
	var floor uint64
	fmt.Fscan(in, &n, &m)
	for i := 0; i < n*m; i++ {
		fmt.Fscan(in, &a[i/m][i%m])
		if a[i/m][i%m] == 0 {
			floor |= 1 << i
		}
	}
	dr, dc, rays := []int{-1, 0, 1, 0}, []int{0, 1, 0, -1}, []int{0, 1, 5, 3, 7, 15, 0}
	var search func(i int, blind uint64) int
	search = func(i int, blind uint64) int {
		if i == n*m {
			return bits.OnesCount64(blind)
		}
		mask, best := rays[a[i/m][i%m]], 64
		if mask == 0 {
			return search(i+1, blind)
		}
		for turn := 0; turn < 4; turn++ {
			left := blind
			for ray := 0; ray < 4; ray++ {
				d := (ray + turn) % 4
				r, c := i/m+dr[d], i%m+dc[d]
				for mask>>ray&1 == 1 && r >= 0 && r < n && c >= 0 && c < m && a[r][c] < firstOpaque {
					left &^= 1 << (r*m + c)
					r, c = r+dr[d], c+dc[d]
				}
			}
			if count := search(i+1, left); count < best {
				best = count
			}
		}
		return best
	}
	fmt.Println(search(0, floor))
}
