/** VS Code 1.80 runs extensions on Node 16. */
export const NODE_BUNDLE = {
  bundle: true,
  platform: 'node',
  target: 'node16',
  charset: 'utf8',
  loader: { '.wasm': 'binary' },
  external: ['vscode'],
  logLevel: 'warning',
};

/** Its webviews are Chromium 108. */
export const BROWSER_BUNDLE = { bundle: true, target: 'chrome108', charset: 'utf8', logLevel: 'warning' };
