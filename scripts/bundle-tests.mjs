import { build } from 'esbuild';
import { NODE_BUNDLE } from './bundle-options.mjs';

/** Bundles TypeScript files of test/FOLDER, with the source that they import, into build/FOLDER. */
export function bundleTests(folder, files) {
  return build({
    ...NODE_BUNDLE,
    entryPoints: files.map((file) => `test/${folder}/${file}`),
    outdir: `build/${folder}`,
    packages: 'external',
    alias: { '#kernel': './build/kernel.wasm' },
    sourcemap: 'inline',
  });
}
