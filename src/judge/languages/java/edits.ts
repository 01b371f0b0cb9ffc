// Java cannot replace its library at run time, so the scratch copy is edited, within its lines:
//
//   new FileReader(path)   becomes   new FileReader(slideandspin.Redirect.reading(path, "Main.java"))
//   System.exit(0)         becomes   slideandspin.Host.exit(0)
//
// No types are known here. Redirect.java looks at the value, and lets all but files through.

import type { SyntaxNode } from '@lezer/common';
import type { Escape } from '../../../shared/where';
import type { JavaFile } from './java-file';

type Use = 'reading' | 'scanning' | 'writing' | 'asking' | 'taking' | 'changing' | 'opening';

export interface Edit {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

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

export function escapeIn(java: JavaFile): Escape | undefined {
  const code = java.code();
  const found = ESCAPE.exec(code);
  return found
    ? { text: found[0].replace(/^\./, ''), line: code.slice(0, found.index).split('\n').length }
    : undefined;
}

function lastName(java: JavaFile, node: SyntaxNode | null | undefined): string {
  return java.text(node).split('.').at(-1)?.trim() ?? '';
}

/** Such as `new Scanner` or `Files.lines`. Nothing if the class is the program's own. */
function calleeOf(java: JavaFile, call: SyntaxNode): string {
  const method = java.text(call.getChild('MethodName'));
  let type = call.firstChild;
  if (call.name === 'ObjectCreationExpression') type = call.getChild('ArgumentList')?.prevSibling ?? null;
  else if (!method && type?.name === 'super')
    type = java.typesAround(call).at(-1)?.getChild('Superclass')?.lastChild ?? null;
  const isImported =
    type?.name === 'MethodName' &&
    !java.nodes.some((node) => node.name === 'MethodDeclaration' && java.nameOf(node) === method);
  const name = isImported
    ? (java.imports
        .find((parts) => parts.at(-2) === 'Files' && [method, '*'].includes(parts.at(-1) ?? ''))
        ?.at(-2) ?? '')
    : lastName(java, type);
  if (java.declares(name)) return '';
  return method ? `${name}.${method}` : `new ${name}`;
}

/** `try { System.setIn(…); } catch (…) {}` does without its file, and so does a `catch` that turns to System.in. */
function isOptional(java: JavaFile, call: SyntaxNode): boolean {
  let statement: SyntaxNode | null = call;
  while (statement && statement.parent?.name !== 'Block') statement = statement.parent;
  const rescue = statement?.parent?.parent?.getChild('CatchClause');
  if (!statement || !rescue) return false;
  const isAlone = statement.prevSibling?.name === '{' && statement.nextSibling?.name === '}';
  const handling = java.text(rescue.getChild('Block'));
  if (/\b(?:throw|return|exit)\b/.test(handling)) return false;
  return (
    /\bSystem\.(?:in|out(?!\.))\b/.test(handling) || (isAlone && /^System\.set/.test(java.text(statement)))
  );
}

function isPlainlyStream(java: JavaFile, argument: SyntaxNode): boolean {
  return argument.name === 'ObjectCreationExpression'
    ? !['new File', 'new String'].includes(calleeOf(java, argument))
    : /^(?:System|FileDescriptor)\.(?:in|out|err)$/.test(java.text(argument));
}

/** Sends its files through Redirect.java. Habits are noted at lines of `sourceName`. */
export function fileEdits(java: JavaFile, sourceName: string): Edit[] {
  const wrapped = (node: SyntaxNode, use: Use): Edit[] => {
    const [from, to] = java.range(node);
    const source = isOptional(java, node) ? 'null' : JSON.stringify(sourceName);
    return [
      { from, to: from, text: `slideandspin.Redirect.${use}(` },
      { from: to, to, text: ['asking', 'taking', 'changing'].includes(use) ? ')' : `, ${source})` },
    ];
  };
  return java.nodes.flatMap((list) => {
    const call = list.parent;
    if (list.name !== 'ArgumentList' || !call) return [];
    const values = list.getChildren('Expression');
    const method = call.getChild('MethodName');
    const ownUse = RECEIVER_USES.find(([names]) => names.test(java.text(method)))?.[1];
    const receiver = method?.prevSibling?.prevSibling;
    const isValue =
      receiver &&
      receiver.name !== 'super' &&
      !java.declares(java.text(receiver)) &&
      lastName(java, receiver) !== 'Files';
    const callee = calleeOf(java, call);
    const [, ...uses] = ARGUMENT_USES.find(([names]) => names.test(callee)) ?? [];
    const opening = values.slice(1).some((value) => /"rw|WRITE|APPEND/.test(java.text(value)))
      ? 'writing'
      : 'reading';
    const ofArguments = values
      .slice(0, uses.length)
      .flatMap((value, i) =>
        isPlainlyStream(java, value) ? [] : wrapped(value, uses[i] === 'opening' ? opening : uses[i]),
      );
    return [...(ownUse && isValue ? wrapped(receiver, ownUse) : []), ...ofArguments];
  });
}

/** Gives Host.java what belongs to the process: `System.exit` and the standard descriptors. */
export function hostEdits(java: JavaFile): Edit[] {
  return java.nodes.flatMap(({ name, firstChild: owner }) => {
    if (!owner || (name !== 'MethodInvocation' && name !== 'FieldAccess')) return [];
    const type = java.text(owner).replace(/^java\.(?:lang|io)\./, '');
    const member = `${type}.${java.text(owner.nextSibling?.nextSibling)}`;
    if (!/^(?:System\.exit|FileDescriptor\.(?:in|out|err))$/.test(member) || java.declares(type)) return [];
    const [from, to] = java.range(owner);
    return { from, to, text: 'slideandspin.Host' };
  });
}

export function withEdits(source: string, edits: readonly Edit[]): string {
  let [text, done] = ['', 0];
  for (const edit of [...edits].sort((a, b) => a.from - b.from || a.to - b.to)) {
    text += source.slice(done, edit.from) + edit.text;
    done = edit.to;
  }
  return text + source.slice(done);
}
