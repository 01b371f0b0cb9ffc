// Writes slide-and-spin.vsix. .vscodeignore lists what goes in.
import { createVSIX } from '@vscode/vsce';
import './build.mjs';

await createVSIX({
  packagePath: 'slide-and-spin.vsix',
  dependencies: false,
  skipLicense: true,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
