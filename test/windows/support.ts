// These tests run in Windows' Node, under Wine.

import assert from 'node:assert/strict';
import { EASY } from '../../src/core/problems/best-tile';
import { runOnce } from '../../src/judge/jobs/try-inputs';
import { BOARD } from '../support/samples.mjs';

assert.equal(process.platform, 'win32');

export const { signal } = new AbortController();

/** The board has N = 4 and the answer 64. */
export const requestFor = (file, text, more = {}) => ({
  path: file,
  text,
  problem: 12100,
  cases: EASY.parse(BOARD),
  ...more,
});

export const runOnBoard = (file, text, more = {}) =>
  runOnce(requestFor(file, text, more), { signal, onEvent() {} });
