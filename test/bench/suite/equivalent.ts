// The mutants that give every right answer, each with the reason. A pattern matches the start of a mutant's name.

const REASONS = [
  [/^(\.x|x=) stays/, 'Another move makes up for it on every 2×2 board; a test tries them all.'],
  [/^\w+-search:3:14 /, 'Every board has a tile of 2 or more.'],
  [/^textbook-search:5:(5 .* → while|9 .* >= best)/, 'It sets the best to what it already is.'],
  [/^plain-search:5:(5 .* → while|9 .* >= limit)/, 'It returns at the same depth.'],
  [
    /^textbook-search:6:(9 .* → (left <= 0|board.*|start|limit|\(left \+ 1\))$|18 0 → \(-1)/,
    'With no move left, the second cut returns too.',
  ],
  [
    /^textbook-search:6:(9 .* → left === 0( &&|$)|23 .* < best|40 left → (limit|\(left \+ 1))/,
    'It only cuts less.',
  ],
  [/^textbook-search:9:(11 next → (limit|left|way|\(next)|27 continue; → ;)/, 'It only cuts less.'],
  [
    /^(textbook-search:7|plain-search:9):(20 0 → \(-1|23 way < 4 → way <= 4|23 way → \(way - 1|29 4 → 5)/,
    'A fifth way moves nothing.',
  ],
  [/^rotation:26:19 way → n/, 'It leaves the board turned, which changes no answer.'],
  [
    /^gears-(plan:4:28 n → (chosen|\(n . 1\))|offsets:3:25 n → \(n \+ 1\))/,
    'The array has room to spare, or grows; a missing plan turns nothing.',
  ],
  [/^gears-plan:(5:5|8:7|12:7) .* \+= /, 'It adds to a zero.'],
  [/^gears-plan:(7|11):44 break; → continue/, 'Past an equal pair it copies only zeros.'],
  [
    /^gears-plan:14:(18 0 → \(-1|21 i < n → i <= n|21 i → \(i - 1|25 n → \(n \+ 1)/,
    'The extra gear has no plan.',
  ],
  [
    /^gears-(plan:15:11|plan:27:35|recursive:4:9|queue:11:19) .* >= 1$|^gears-plan:19:18 .* <= -1$/,
    'No value lies beyond 1 or -1.',
  ],
  [
    /^gears-plan:17:(22 7 → 8|25 k > 0 → k >= 0|25 k → \(k \+ 1|29 0 → \(-1)/,
    'The extra tooth is overwritten or never read.',
  ],
  [
    /^gears-plan:21:(22 0 → \(-1|25 k < 7 → k <= 7|25 k → \(k - 1|29 7 → 8)/,
    'The extra tooth is overwritten or never read.',
  ],
  [/^gears-offsets:6:16 chosen → low/, 'The two are equal there.'],
  [/^gears-(plan:27:68|recursive:22:66|offsets:15:71|queue:17:66) /, 'Every gear scores 1.', 15662],
];

export function whyEquivalent(name, problem) {
  return REASONS.find(([pattern, , only = problem.id]) => only === problem.id && pattern.test(name))?.[1];
}
