// Starting an editor costs more than most tests, so the files of one run take turns in one.
import { Editor } from './editor.mjs';

let editor;
after(() => editor?.close());

/** The shared editor in its light theme, with nothing open and only these files in its folder. */
export async function sharedEditor(files) {
  if (!editor) return (editor = await Editor.open(files));
  await editor.reset();
  await editor.hideBottomPanel();
  if (editor.theme && editor.theme !== 'light') await editor.pickTheme('light');
  await editor.replaceFiles(files);
  return editor;
}
