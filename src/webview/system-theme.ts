/** An exported page has no editor to give it a theme, so it takes light or dark from the system. */
export function followSystemTheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => void document.body.classList.toggle('vscode-dark', dark.matches);
  dark.addEventListener('change', apply);
  apply();
}
