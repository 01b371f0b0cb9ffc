// The HTML around the webview's bundle, for the panel and for an exported replay.

import { randomBytes } from 'node:crypto';
import type { PageData } from '../../shared/protocol';

export interface PageParts {
  readonly title: string;
  readonly language: string;
  readonly data: PageData;
  /** With an `origin`, the addresses of the two files under it; without, their contents. */
  readonly assets: { readonly origin?: string; readonly script: string; readonly style: string };
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function renderPage({ title, language, data, assets: { origin, script, style } }: PageParts): string {
  const nonce = randomBytes(16).toString('base64');
  const styleTag = origin
    ? `<link rel="stylesheet" href="${escaped(style)}">`
    : `<style nonce="${nonce}">${style}</style>`;
  const scriptTag = origin
    ? `<script nonce="${nonce}" src="${escaped(script)}"></script>`
    : `<script nonce="${nonce}">${script}</script>`;
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${origin ?? `'nonce-${nonce}'`}; script-src 'nonce-${nonce}'`;
  return `<!DOCTYPE html>
<html lang="${escaped(language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
${styleTag}
</head>
<body>
<script type="application/json" id="page-data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
${scriptTag}
</body>
</html>
`;
}
