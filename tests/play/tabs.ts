import type { Page } from "@playwright/test";

/** Where a table's users have their pages: in a browser, or in Node. */
export interface Tabs {
  /** Work on its way to a page that the page cannot count. */
  readonly loading: Set<Promise<unknown>>;
  open(user: string): Promise<Page>;
  close(): Promise<void>;
}
