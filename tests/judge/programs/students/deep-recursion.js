const depth = (n) => (n > 0 ? 1 + depth(n - 1) : 0);

require('fs').readFileSync('/dev/stdin', 'utf8');
console.log(depth(20000) / 20000);
