// Code that runs in or beside a student's program is bundled as text: `with { type: 'text' }`.

declare module '*.py' {
  const text: string;
  export default text;
}
declare module '*.java' {
  const text: string;
  export default text;
}
declare module '*.cjs' {
  const text: string;
  export default text;
}
declare module '*.c' {
  const text: string;
  export default text;
}
declare module '*.h' {
  const text: string;
  export default text;
}
declare module '*.sh' {
  const text: string;
  export default text;
}
