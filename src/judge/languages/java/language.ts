import emptyProgram from './Empty.java' with { type: 'text' };
import { type Language, complaintOf } from '../language';
import { javaNames } from './names';

export const JAVA: Language = {
  toolCommands: ['javac'],
  emptyProgram,
  async findTools(execute) {
    const { ending, stdout } = await execute(['javac', '-version']);
    return ending === undefined ? [{ id: 'jdk', name: stdout.trim(), command: ['javac'] }] : [];
  },
  recipe({ tool, source, platform, megabytes }) {
    const { file, mainClass } = javaNames(source);
    const runtime = [
      `-Xmx${megabytes - 128}m`,
      '-Xss64m',
      '-XX:+UseSerialGC',
      '-XX:-UsePerfData',
      '-Dfile.encoding=UTF-8',
    ];
    const flags = [
      '-J-XX:TieredStopAtLevel=1',
      '-J-Dfile.encoding=UTF-8',
      '-encoding',
      'UTF-8',
      '-nowarn',
      '-d',
      '.',
    ];
    return Promise.resolve({
      sourceName: file,
      files: { [file]: source },
      build: async (execute) => complaintOf(await execute([...(tool?.command ?? []), ...flags, file])),
      run: ['java', ...runtime, '-DONLINE_JUDGE=1', '-DBOJ=1', '-cp', '.', mainClass],
      // A class may have a Korean name, and so a Korean file name.
      env: platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {},
      mainClass,
    });
  },
};
