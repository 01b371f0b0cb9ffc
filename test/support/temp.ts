import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const VARIABLE = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';

/** Gives each test of the suite an empty temporary folder, named as a Korean student's may be. */
export function useOwnTemp() {
  const usual = os.tmpdir();
  let parent;
  beforeEach(() => {
    parent = fs.mkdtempSync(path.join(usual, 'test-'));
    process.env[VARIABLE] = path.join(parent, '홍 길동 (2)');
    fs.mkdirSync(os.tmpdir());
  });
  afterEach(() => {
    process.env[VARIABLE] = usual;
    fs.rmSync(parent, { recursive: true, maxRetries: 2 });
  });
}

export const inTemp = (name) => path.join(os.tmpdir(), name);

export const scratchFolders = () =>
  fs.readdirSync(os.tmpdir()).filter((name) => name.startsWith('slide-and-spin-'));
