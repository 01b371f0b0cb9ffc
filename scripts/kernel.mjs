import fs from 'node:fs';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

/** Functions up to this size work on one line or one word, and are inlined into their loops. */
const INLINED_SIZE = Number(process.env.INL ?? 70);

/** Compiles the AssemblyScript search kernel to build/kernel.wasm. */
export async function buildKernel() {
  fs.mkdirSync('build', { recursive: true });
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  const { error, stderr } = await asc.main([
    'src/core/tiles/kernel/index.ts',
    ...['--outFile', 'build/kernel.wasm', '--enable', 'simd', '--runtime', 'stub'],
    ...['--optimizeLevel', '3', '--shrinkLevel', '0', '--noAssert'],
    '--textFile',
    'build/kernel.wat',
  ]);
  if (error) throw new Error(`The kernel did not compile:\n${stderr}`);
}
