// Java cannot replace its library at run time, so the scratch copy is edited, within its lines:
//
//   new FileReader(path)   becomes   new FileReader(slideandspin.Redirect.reading(path, "Main.java"))
//   System.exit(0)         becomes   slideandspin.Host.exit(0)
//
// No types are known here. Redirect.java looks at the value, and lets all but files through.

import type { Escape } from '../../../shared/where';
import { type Node, around, calleeOf, is, itemsOf, partOf, receiverOf, sibling } from '../../source/node';
import { type Patch, insertion } from '../../source/text';
import { type JavaSource, declaredName, typesAround } from './java-source';

type Use = 'reading' | 'scanning' | 'writing' | 'asking' | 'taking' | 'changing' | 'opening';

/** What each call does with its first arguments. With `opening`, the later ones tell. */
const ARGUMENT_USES: readonly (readonly [RegExp, ...Use[]])[] = [
  [/^new (FileInputStream|FileReader)$/, 'reading'],
  [/^new Scanner$/, 'scanning'],
  [/^new (FileOutputStream|FileWriter|PrintStream|PrintWriter|Formatter|FileHandler)$/, 'writing'],
  [/^(new RandomAccessFile|FileChannel\.open|Files\.newByteChannel)$/, 'opening'],
  [/^Files\.(readAllBytes|readAllLines|readString|lines|newBufferedReader|newInputStream|size)$/, 'reading'],
  [/^Files\.(write|writeString|newBufferedWriter|newOutputStream)$/, 'writing'],
  [/^Files\.(exists|notExists|isReadable|isRegularFile)$/, 'asking'],
  [/^Files\.(createFile|createDirectory|createDirectories)$/, 'changing'],
  [/^Files\.(delete|deleteIfExists)$/, 'taking'],
  [/^Files\.copy$/, 'reading', 'writing'],
  [/^Files\.move$/, 'taking', 'writing'],
  [/\.renameTo$/, 'writing'],
];

/** Methods of File. */
const RECEIVER_USES: readonly (readonly [RegExp, Use])[] = [
  [/^(exists|isFile|canRead)$/, 'asking'],
  [/^(delete|renameTo)$/, 'taking'],
  [
    /^(mkdirs?|createNewFile|deleteOnExit|set(ReadOnly|Readable|Writable|Executable|LastModified))$/,
    'changing',
  ],
];

/** What starts programs, or reaches files other than by the calls above. */
const ESCAPE = new RegExp(
  [
    String.raw`\b(?:ProcessBuilder|Desktop|AsynchronousFileChannel|Preferences|ImageIO|DriverManager|MethodHandles)\b`,
    String.raw`\b(?:createTemp(?:File|Directory)|loadLibrary|System\.load|newFileSystem|provider|newInstance)\b`,
    String.raw`\.exec\b|\.invoke\b|\bextends\s+(?:java\.io\.)?File\b|\bFileHandler\s*\(\s*\)|\bDELETE_ON_CLOSE\b`,
    String.raw`\bFiles\.(?:set\w+|create\w*Link|getFileAttributeView)\b`,
    String.raw`\b(?:Files|File(?:OutputStream|Writer|Channel|Handler)?|Print(?:Stream|Writer)|RandomAccessFile)\s*::\s*(?!read|lines|get|is|exists)\w+`,
    String.raw`::\s*(?:delete(?:OnExit)?|renameTo|mkdirs?|createNewFile)\b`,
  ].join('|'),
);

/** Comments, literals and imports. */
const QUIET =
  /\/\/.*|\/\*[^]*?\*\/|"""(?:\\[^]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\bimport\s[\w\s.*]*;/g;

export function escapeIn(java: JavaSource): Escape | undefined {
  const found = ESCAPE.exec(java.text.replace(QUIET, (quiet) => quiet.replace(/[^"]/g, ' ')));
  return found ? { text: found[0].replace(/^\./, ''), line: java.lineOf(found.index) } : undefined;
}

function lastName(node: Node | undefined): string {
  return node?.text.split('.').at(-1)?.trim() ?? '';
}

function isImportedFromFiles(java: JavaSource, method: string): boolean {
  return (
    java.imports.some((parts) => parts.at(-2) === 'Files' && [method, '*'].includes(parts.at(-1) ?? '')) &&
    !java.nodes.some((node) => node.rule === 'MethodDeclaration' && declaredName(node) === method)
  );
}

/** What takes these arguments, such as `new Scanner` or `Files.lines`. Nothing if the class is the program's own. */
function takerOf(java: JavaSource, list: Node | undefined): string {
  if (!list?.parent) return '';
  const [method, before] = [calleeOf(list.parent)?.text, sibling(list, -1)];
  let type = lastName(method ? receiverOf(list.parent) : before);
  if (method && !type && isImportedFromFiles(java, method)) type = 'Files';
  if (before?.rule === 'super') type = lastName(partOf(typesAround(list).at(-1), 'Superclass')?.parts.at(-1));
  if (java.declares(type)) return '';
  return method ? `${type}.${method}` : `new ${type}`;
}

/** `try { System.setIn(…); } catch (…) {}` does without its file, and so does a `catch` that turns to System.in. */
function isOptional(file: Node): boolean {
  const block = around(file).find(({ rule }) => rule === 'Block');
  const handling = partOf(partOf(block?.parent, 'CatchClause'), 'Block')?.text;
  if (!block || !handling || /\b(?:throw|return|exit)\b/.test(handling)) return false;
  const onlyRedirects = block.parts.length === 3 && block.parts[1].text.startsWith('System.set');
  return onlyRedirects || /\bSystem\.(?:in|out(?!\.))\b/.test(handling);
}

function isPlainlyStream(java: JavaSource, argument: Node): boolean {
  return argument.rule === 'ObjectCreationExpression'
    ? !['new File', 'new String'].includes(takerOf(java, partOf(argument, 'ArgumentList')))
    : /^(?:System|FileDescriptor)\.(?:in|out|err)$/.test(argument.text);
}

/** Sends its files through Redirect.java. Habits are noted at lines of `sourceName`. */
export function filePatches(java: JavaSource, sourceName: string): Patch[] {
  const wrapped = (node: Node, use: Use): Patch[] => {
    const source = isOptional(node) ? 'null' : JSON.stringify(sourceName);
    return [
      insertion(node.from, `slideandspin.Redirect.${use}(`),
      insertion(node.to, ['asking', 'taking', 'changing'].includes(use) ? ')' : `, ${source})`),
    ];
  };
  return java.nodes.flatMap((list) => {
    const call = list.parent;
    if (!is(list, 'arguments') || !call) return [];
    const [values, receiver, taker] = [itemsOf(list), receiverOf(call), takerOf(java, list)];
    const ownUse = RECEIVER_USES.find(([names]) => names.test(calleeOf(call)?.text ?? ''))?.[1];
    const isValue =
      receiver &&
      receiver.rule !== 'super' &&
      !java.declares(receiver.text) &&
      lastName(receiver) !== 'Files';
    const [, ...uses] = ARGUMENT_USES.find(([names]) => names.test(taker)) ?? [];
    const opening = values.slice(1).some(({ text }) => /"rw|WRITE|APPEND/.test(text)) ? 'writing' : 'reading';
    const ofArguments = values
      .slice(0, uses.length)
      .flatMap((value, i) =>
        isPlainlyStream(java, value) ? [] : wrapped(value, uses[i] === 'opening' ? opening : uses[i]),
      );
    return [...(ownUse && isValue ? wrapped(receiver, ownUse) : []), ...ofArguments];
  });
}

/** Gives Host.java what belongs to the process: `System.exit` and the standard descriptors. */
export function hostPatches(java: JavaSource): Patch[] {
  return java.nodes.flatMap(({ kind, rule, parts }) => {
    // A scoped identifier is in an import.
    if (kind !== 'member' || rule === 'ScopedIdentifier' || parts.length !== 3) return [];
    const [{ from, to, text }, , member] = parts;
    const type = text.replace(/^java\.(?:lang|io)\./, '');
    const isOfProcess = /^(?:System\.exit|FileDescriptor\.(?:in|out|err))$/.test(`${type}.${member.text}`);
    return isOfProcess && !java.declares(type) ? { from, to, text: 'slideandspin.Host' } : [];
  });
}
