package boj.gold

const val FIRST_OPAQUE = 6

fun main() {
    val (n, m) = readLine()!!.split(" ").map { it.toInt() }
    val a = (1..n).flatMap { readLine()!!.split(" ").map { it.toInt() } }
    val steps = listOf(-1 to 0, 0 to 1, 1 to 0, 0 to -1)
    val rays = listOf("", "0", "02", "01", "012", "0123")
    var blind = setOf(a.indices.filter { a[it] == 0 }.fold(0L) { cells, i -> cells or (1L shl i) })
    for (i in a.indices.filter { a[it] % 6 != 0 }) {
        blind = (0..3).flatMap { turn ->
            var seen = 0L
            for (ray in rays[a[i]]) {
                val (down, right) = steps[(ray - '0' + turn) % 4]
                var r = i / m + down
                var c = i % m + right
                while (r in 0 until n && c in 0 until m && a[r * m + c] < FIRST_OPAQUE) {
                    seen = seen or (1L shl r * m + c)
                    r += down
                    c += right
                }
            }
            blind.map { it and seen.inv() }
        }.toSet()
    }
    println(blind.map { java.lang.Long.bitCount(it) }.sorted()[0])
}
