/* eslint-disable no-unused-vars, no-undef, no-unused-private-class-members */
const wide = [[1, 2, 3, 4], undefined, [5n], [6]];
flags = [true, false];
class Solver {
  #typed = new Int32Array([4]);
  letters = ['0', 'N', 'x'];
  work(gears, one) {
    const poles = 'NS', words = 'no number', set = new Set([1]), byNumber = { 1: [1], 2: [0] };
    const queue = [{ board: [[1]] }], lone = Array(20).fill(0);
    for (let i = 0; i < 2; i++) lone[i] = i + 1;
    return [8];
  }
}
const result = new Solver().work([null, { teeth: [0, 1], top: 2 }], { teeth: [0, 1] });
