// Windows has no `/dev/stdin`, which most Node.js solutions read.
const fs = require('fs');
for (const name of ['readFileSync', 'readFile', 'openSync', 'createReadStream']) {
  const original = fs[name];
  fs[name] = (path, ...rest) => original(/dev\/stdin$/.test(path) ? 'input.txt' : path, ...rest);
}
