import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const NUMBERED = /^(\d{1,9})\.(?:in|out|ans)$/i;

/** Writes `N.in` and `N.out`, with a number after those in the folder, and gives their paths. Nothing is overwritten. */
export async function savePair(folder: string, input: string, output: string): Promise<[string, string]> {
  const numbers = (await readdir(folder)).map((name) => Number(NUMBERED.exec(name)?.[1] ?? 0));
  const stem = join(folder, String(numbers.reduce((a, b) => Math.max(a, b), 0) + 1));
  await writeFile(`${stem}.in`, input, { flag: 'wx' });
  try {
    await writeFile(`${stem}.out`, output, { flag: 'wx' });
  } catch (error) {
    await rm(`${stem}.in`);
    throw error;
  }
  return [`${stem}.in`, `${stem}.out`];
}
