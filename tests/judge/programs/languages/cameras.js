const FIRST_OPAQUE = 6;
const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const RAYS = [[], [0], [0, 2], [0, 1], [0, 1, 2], [0, 1, 2, 3]];

const path = process.platform === 'linux' ? 'dev/stdin' : 'input.txt';
const [n, m, ...cells] = require('fs').readFileSync(path).toString().trim().split(/\s+/).map(Number);

function search(i, a) {
  if (i === n * m) return a.filter((cell) => cell === 0).length;
  if (a[i] <= 0 || a[i] === 6) return search(i + 1, a);
  return Math.min(...[0, 1, 2, 3].map((turn) => {
    const copy = [...a];
    for (const [down, right] of RAYS[a[i]].map((ray) => STEPS[(ray + turn) % 4])) {
      let [r, c] = [Math.floor(i / m) + down, (i % m) + right];
      for (; r >= 0 && r < n && c >= 0 && c < m && a[r * m + c] < FIRST_OPAQUE; r += down, c += right) {
        copy[r * m + c] ||= -1;
      }
    }
    return search(i + 1, copy);
  }));
}

console.log(search(0, cells));
