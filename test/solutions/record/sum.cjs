// The same program, line for line, in each language.
const row = [1, 2];

/** Of two. */
function total(cells) {
  let found = 0;
  for (let i = 0; i < 2; i++) {
    found += cells[i];
  } return found;
}

function main() {
  console.log('debug');
  const n = total(row);
  while (n == 7);
  console.log(n);
}
main();
