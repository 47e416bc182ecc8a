import styles from "../../../styles/later.css?inline";
import { addStyles } from "./inline-styles.ts";

const styled = new WeakSet<Document>();

export function addLaterStyles(page: Document): void {
  // Foundry puts the manifest's style sheet in this layer. In any other, ours would not be weighed against it as one.
  if (!styled.has(page)) addStyles(page.head, `@layer system {${styles}}`);
  styled.add(page);
}
