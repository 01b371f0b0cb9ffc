// commands.mjs COMMAND...: runs shell commands side by side, and fails if any does.
import { runSideBySide } from './side-by-side.mjs';

await runSideBySide(process.argv.slice(2).map((name) => ({ name, command: ['sh', '-c', name] })));
