import { type Language, complaintOf } from '../language';

const COMMANDS = [['pypy3'], ['python3'], ['python'], ['py', '-3']];

export const PYTHON: Language = {
  toolCommands: COMMANDS.map(([name]) => name),
  emptyProgram: '',
  async findTools(execute) {
    for (const command of COMMANDS) {
      const { ending, stdout } = await execute([...command, '--version']);
      if (ending === undefined) return [{ id: command[0], name: stdout.trim(), command }];
    }
    return [];
  },
  recipe({ tool, source }) {
    const command = tool?.command ?? [];
    return Promise.resolve({
      sourceName: 'main.py',
      // The copy is UTF-8, whatever the original declared.
      files: { 'main.py': source.replace(/^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, '$1utf-8') },
      build: async (execute) => complaintOf(await execute([...command, '-m', 'py_compile', 'main.py'])),
      run: [...command, 'main.py'],
      env: { PYTHONUTF8: '1', PYTHONIOENCODING: 'utf-8' },
      usesProcessStack: true,
    });
  },
};
