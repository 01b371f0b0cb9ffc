import { createInterface } from 'node:readline';

export const rows = [];
async function main() {
  for await (const line of createInterface(process.stdin))
    rows.push(line.split(' ').map(Number));
}
await main();
export default console.log(rows.length);
