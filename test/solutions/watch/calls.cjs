const cells = [0];
function fail() {
  for (;;) throw new Error();
}
require('readline').createInterface(process.stdin).on('close', () => {
  try { fail() } catch { cells[0] = 1 }
  [1, 2].forEach(() => {
    cells[0]++;
  });
  console.log(cells[0]);
  process.exit(0);
});
