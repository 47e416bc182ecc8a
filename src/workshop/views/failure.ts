import { toast } from "../../foundry/text.ts";

/** A window cannot open if a compendium or a file cannot be read. This says so, and the next click tries again. */
export const reportingFailure =
  <Args extends unknown[]>(open: (...args: Args) => Promise<void>) =>
  (...args: Args): Promise<void> =>
    open(...args).catch((error: unknown) => {
      console.warn(error);
      toast("warn", "AMW.Workshop.unread");
    });
