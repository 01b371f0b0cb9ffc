// The names by which an input and its expected output are paired.

const PAIRS = [
  { input: /^(.+)\.in$/i, outputs: ['$1.out', '$1.ans'] },
  { input: /^(.*)input(\d*)\.txt$/i, outputs: ['$1output$2.txt'] },
];
const EXPECTED_NAME = /.\.(out|ans)$|output\d*\.txt$/i;

export function isInputName(name: string): boolean {
  return PAIRS.some(({ input }) => input.test(name));
}

export function isExpectedName(name: string): boolean {
  return EXPECTED_NAME.test(name);
}

/** Gives a function that tells which of the names in a folder holds the expected output of an input there. */
export function expectedNamesIn(names: readonly string[]): (inputName: string) => string | undefined {
  // Of names that differ only in case, the first stays.
  const byLowerCase = new Map(names.map((name) => [name.toLowerCase(), name] as const).reverse());
  return (inputName) =>
    PAIRS.filter(({ input }) => input.test(inputName))
      .flatMap(({ input, outputs }) => outputs.map((output) => inputName.replace(input, output)))
      .flatMap((output) => byLowerCase.get(output.toLowerCase()) ?? [])
      .at(0);
}
