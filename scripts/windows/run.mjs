// run.mjs COMMAND...: runs a Windows command under Wine, and exits as it does.
import { runOnWindows } from './wine.mjs';

process.exitCode = await runOnWindows(process.argv.slice(2));
