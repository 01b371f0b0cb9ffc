const cells = [1, 1, 0, 1];
const far = 2000000000;
const pick = Number(require('fs').readFileSync(0, 'utf8'));
let at = 0;
let turns = 0;
let count = 0;
function isDone() {
  return ++count > far;
}
if (pick == 0)
  while (at < 4) { // skips its step
    turns++;
    if (cells[at] == 0) continue;
    at++; // the step
  }
if (pick == 1)
  do at += cells[at] ? 1 : -1; // swings
  while (at < 4);
if (pick == 2)
  while (at >= 0) at++; // walks off
if (pick == 3)
  for (;;) { // counts to a break
    if (++turns == far) break;
  }
if (pick == 4)
  while (at == 0) { // counts in a call
    if (isDone()) at = 1;
  }
const waiting = new Set(Array(100000).keys());
while (waiting.size > 0) waiting.delete(turns++); // drains a set
