/** Styles that come with a feature's code, so that a table which never opens the feature loads neither. */
export function addStyles(parent: HTMLElement, ...sheets: readonly string[]): HTMLStyleElement {
  const style = parent.ownerDocument.createElement("style");
  style.textContent = sheets.join("");
  return parent.appendChild(style);
}
