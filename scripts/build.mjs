// Builds dist/: the kernel first, then the bundles that embed it.
import fs from 'node:fs';
import { build } from 'esbuild';
import { NODE_BUNDLE } from './bundle-options.mjs';
import { buildKernel } from './kernel.mjs';

fs.rmSync('dist', { recursive: true, force: true });
await buildKernel();

const shipped = { outdir: 'dist', minify: true, keepNames: false };
await Promise.all([
  build({
    ...NODE_BUNDLE,
    ...shipped,
    entryPoints: { cli: 'src/cli/main.ts' },
    banner: { js: '#!/usr/bin/env node' },
  }),
]);
