// npm start: builds the extension and opens an editor with it on a copy of the examples.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { codeServerCommand, startCodeServer } from './editor/code-server.mjs';
import { createProfile } from './editor/profile.mjs';
import { findOnPath, installDependencies, run } from './setup.mjs';

const examples = path.resolve('build/examples');

function openDesktop(code) {
  run(process.execPath, ['scripts/build.mjs']);
  const args = ['--new-window', `--extensionDevelopmentPath=${process.cwd()}`, examples];
  // On Windows `code` is a batch file, which only a shell can run.
  if (process.platform === 'win32')
    run([code, ...args].map((word) => `"${word}"`).join(' '), [], { shell: true });
  else run(code, args);
}

async function serve(command) {
  run(process.execPath, ['scripts/package.mjs']);
  const password = randomBytes(12).toString('base64url');
  const { origin } = await startCodeServer({
    command,
    home: createProfile(),
    vsix: 'slide-and-spin.vsix',
    flags: ['--auth', 'password', examples],
    env: { PASSWORD: password, HASHED_PASSWORD: undefined, PORT: undefined },
  });
  console.log(
    `\nOpen ${origin}/ in a browser.\nPassword: ${password}\nRight-click a .txt file and choose Solve and Replay. Ctrl+C stops the server.`,
  );
}

installDependencies();
fs.cpSync('media/examples', examples, { recursive: true, force: false });
const [code, codeServer] = ['code', 'code-server'].map(findOnPath);
if (code) openDesktop(code);
else if (findOnPath('micromamba')) await serve(codeServerCommand());
else if (codeServer) await serve([codeServer]);
else {
  console.error(
    'No editor found. Put VS Code’s `code` command on PATH, or install code-server or micromamba.',
  );
  process.exitCode = 1;
}
