import prelude from './prelude.cjs' with { type: 'text' };
import { type Language, complaintOf } from '../language';

export const JAVASCRIPT: Language = {
  toolCommands: ['node'],
  emptyProgram: '',
  async findTools(execute) {
    // The editor's own runtime is Node too, so JavaScript needs nothing installed.
    for (const node of ['node', process.execPath]) {
      const { ending, stdout } = await execute([node, '--version'], { ELECTRON_RUN_AS_NODE: '1' });
      if (ending === undefined) return [{ id: 'node', name: `Node.js ${stdout.trim()}`, command: [node] }];
    }
    return [];
  },
  recipe({ tool, source, megabytes }) {
    const command = tool?.command ?? [];
    const sourceName = /^import\s[^(]/m.test(source) ? 'main.mjs' : 'main.cjs';
    return Promise.resolve({
      sourceName,
      files: { [sourceName]: source, 'prelude.cjs': prelude },
      build: async (execute) => complaintOf(await execute([...command, '--check', sourceName])),
      run: [...command, `--max-old-space-size=${megabytes - 128}`, '--require', './prelude.cjs', sourceName],
      env: { ELECTRON_RUN_AS_NODE: '1', FORCE_COLOR: undefined },
    });
  },
};
