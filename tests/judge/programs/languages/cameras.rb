FIRST_OPAQUE = 6
STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]]
RAYS = [[], [0], [0, 2], [0, 1], [0, 1, 2], [0, 1, 2, 3]]

n, m = gets.split.map(&:to_i)
a = n.times.flat_map { gets.split.map(&:to_i) }
blind = [a.each_index.select { |i| a[i].zero? }.sum { |i| 1 << i }]
a.each_index.reject { |i| (a[i] % 6).zero? }.each do |i|
  blind = 4.times.flat_map do |turn|
    seen = 0
    RAYS[a[i]].each do |ray|
      down, right = STEPS[(ray + turn) % 4]
      r, c = i / m + down, i % m + right
      while r.between?(0, n - 1) && c.between?(0, m - 1) && a[r * m + c] < FIRST_OPAQUE
        seen |= 1 << r * m + c
        r, c = r + down, c + right
      end
    end
    blind.map { |cells| cells & ~seen }
  end.uniq
end
puts blind.map { |cells| cells.to_s(2).count('1') }.min
