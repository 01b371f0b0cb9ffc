/** The compiled kernel, which the build embeds in each bundle that searches. */
declare module '#kernel' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
