// The names by which a C or C++ program changes files or starts programs.

/** habits.h defines these in the library's place. */
export const REPLACED = ['remove', 'rename', 'system', 'unlink'];

/** Where adapt.ts has renamed one, it is no escape. */
const ESCAPES = [
  String.raw`_?w?f?(?:re|s|p)?open(?:at)?(?:64|_s)?|dlopen|shm_open|_?w?creat(?:64)?|mko?[sd]temps?|w?filebuf|w[io]?fstream`,
  String.raw`basic_(?:filebuf|o?fstream)|filesystem|_w?(?:unlink|system)|_w(?:remove|rename)|(?:unlink|rename|link|mkdir)at2?`,
  String.raw`_?w?(?:rmdir|mkdir|chdir|chmod|utimes?)|chown|truncate(?:64)?|(?:sym)?link|mkfifo|mknod`,
  String.raw`v?fork|_?w?(?:exec|spawn)[lv]p?e?|posix_spawnp?|wordexp|syscall|dlsym|asm|__asm(?:__)?`,
  String.raw`(?:Create|Delete|Move|Copy|Replace|Open)File\w*|(?:Create|Remove|SetCurrent)Directory\w*|SetFileAttributes\w*`,
  String.raw`CreateProcess\w*|ShellExecute\w*|WinExec|SHFileOperation\w*|LoadLibrary\w*|GetProcAddress`,
].join('|');

export const ESCAPE = new RegExp(String.raw`(?<![\w.])(?:${ESCAPES})\b`, 'g');
export const MAY_REACH_OUT = new RegExp(String.raw`\b(?:${ESCAPES}|${REPLACED.join('|')})\b`);
