import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { chromium } from 'playwright-core';
import { findOnPath, installWithApt, run } from '../setup.mjs';

function findChromium() {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].map(findOnPath);
  return [process.env.CHROMIUM, ...onPath, chromium.executablePath()].find(
    (file) => file && fs.existsSync(file),
  );
}

export function installChromium() {
  if (findChromium() || installWithApt(['chromium', 'fonts-noto-cjk'])) return;
  run(process.execPath, ['node_modules/playwright-core/cli.js', 'install', 'chromium']);
}

/** A headless browser that can resolve no name, and so reaches only this machine. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

/** The command that runs Node with only a loopback interface where the system allows: Chromium probes outside at start. */
export function offlineCommand(args) {
  const isolate = ['-n', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  const canIsolate = process.platform === 'linux' && spawnSync('unshare', [...isolate, 'true']).status === 0;
  return [...(canIsolate ? ['unshare', ...isolate] : []), process.execPath, ...args];
}
