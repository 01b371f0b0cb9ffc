// Builds dist/: the kernel first, then the bundles that embed it.
import fs from 'node:fs';
import { build } from 'esbuild';
import { BROWSER_BUNDLE, NODE_BUNDLE } from './bundle-options.mjs';
import { buildKernel } from './kernel.mjs';

// Source maps and the kernel's function names are for F5 and for profiling.
const isDebug = process.argv.includes('--debug');

fs.rmSync('dist', { recursive: true, force: true });
await buildKernel({ keepsNames: isDebug });

const shipped = { outdir: 'dist', minify: true, sourcemap: isDebug };
await Promise.all([
  build({
    ...NODE_BUNDLE,
    ...shipped,
    entryPoints: { cli: 'src/cli/main.ts' },
    banner: { js: '#!/usr/bin/env node' },
  }),
  build({
    ...NODE_BUNDLE,
    ...shipped,
    entryPoints: {
      extension: 'src/extension/main.ts',
      worker: 'src/extension/workers/main.ts',
      judge: 'src/extension/child/main.ts',
    },
  }),
  build({
    ...BROWSER_BUNDLE,
    ...shipped,
    entryPoints: { webview: 'src/webview/main.tsx' },
    // Has Chromium compile the views as they load, and not during the first step.
    banner: { js: '//# allFunctionsCalledOnLoad' },
  }),
  build({
    ...BROWSER_BUNDLE,
    ...shipped,
    entryPoints: ['media/styles/webview.css', 'media/styles/standalone.css'],
  }),
]);
