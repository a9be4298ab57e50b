// Greedy: of all the cameras that are left, always the one and the facing that add most.
const lines = [];
const STEP = { L: [0, -1], R: [0, 1], U: [-1, 0], D: [1, 0] };
const WAYS = ['', 'R L U D', 'LR UD', 'UR RD DL LU', 'LUR URD RDL DLU', 'LRUD'];

require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  lines.push(line.split(' ').map(Number));
}).on('close', () => {
  const map = lines.slice(1);
  const look = (y, x, way) => (map[y]?.[x] === undefined || map[y][x] === 6 ? []
    : [...(map[y][x] === 0 ? [[y, x]] : []), ...look(y + STEP[way][0], x + STEP[way][1], way)]);
  let left = map.flatMap((row, y) => row.map((type, x) => ({ y, x, type }))).filter((c) => c.type % 6);
  while (left.length > 0) {
    const [best] = left.flatMap((camera) => WAYS[camera.type].split(' ').map((ways) => (
      { camera, cells: [...ways].flatMap((way) => look(camera.y, camera.x, way)) }
    ))).sort((a, b) => b.cells.length - a.cells.length);
    best.cells.forEach(([y, x]) => { map[y][x] = 7; });
    left = left.filter((camera) => camera !== best.camera);
  }
  console.log(map.flat().filter((cell) => cell === 0).length);
});
