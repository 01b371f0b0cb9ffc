// What tools leave among a user's files. No search for solutions or inputs takes these, or looks inside them.

/** `*` is any text. Code Runner saves a selection as `tempCodeRunnerFile`, beside the file that it is from. */
const SKIPPED = [
  '.*',
  'node_modules',
  '__pycache__',
  '__MACOSX',
  'site-packages',
  'CMakeFiles',
  'cmake-build-*',
  'tempCodeRunnerFile*',
];

/** The folders among them, as the editor's search takes them. */
export const SKIPPED_GLOB = `**/{${SKIPPED.join()}}/**`;

export function isSkipped(name: string): boolean {
  return SKIPPED.some((each) => (each.endsWith('*') ? name.startsWith(each.slice(0, -1)) : name === each));
}
