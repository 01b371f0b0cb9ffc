const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let N = null;
const input = [];

rl.on("line", function (line) {
  if (N === null) N = Number(line);
  else input.push(line.trim().split(" ").map(Number));
}).on("close", function () {
  console.log(solution(input));
  process.exit();
});

// 시계 방향으로 90도
const rotate = (map) => map.map((row, i) => row.map((_, j) => map[N - 1 - j][i]));

function pushLeft(map) {
  return map.map((row) => {
    const stack = [];
    row.filter((v) => v !== 0).forEach((v) => {
      const top = stack[stack.length - 1];
      if (top && top.value === v && !top.merged) {
        top.value *= 2;
        top.merged = true;
      } else stack.push({ value: v, merged: false });
    });
    const result = stack.map(({ value }) => value);
    while (result.length < N) result.push(0);
    return result;
  });
}

function solution(first) {
  let answer = 0;
  const stack = [[first, 0]];
  while (stack.length) {
    let [map, count] = stack.pop();
    if (count === 5) {
      answer = Math.max(answer, ...map.flat());
      continue;
    }
    for (let d = 0; d < 4; d++) {
      stack.push([pushLeft(map), count + 1]);
      map = rotate(map);
    }
  }
  return answer;
}
