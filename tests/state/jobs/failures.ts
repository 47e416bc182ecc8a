// The ways in which one write can fail. Each remembers the writes that it has failed, and when it is armed it fails
// the first that it has not. So pressing a job's button again and again fails every write of the job in turn.
import type { Page } from "@playwright/test";
import type { Write } from "../../host/server/scheduler.ts";
import type { Table } from "../../play/table.ts";

export interface Failure {
  readonly how: "refused" | "vetoed" | "cut off";
  /** Fails one write of the next press, if there is one left to fail. */
  arm(): Promise<void>;
  /** The write that it failed since it was armed, or "". */
  sprung(): Promise<string>;
}

/** The fields that a write sets. An id is left out, since it may be another at the next try. */
function fieldsIn(data: object, depth = 5): string[] {
  return Object.entries(data).flatMap(([key, value]) => {
    const name = /\w{16}/.test(key) ? "id" : key;
    const isNested = depth > 1 && key !== "log" && value?.constructor?.name === "Object";
    return isNested ? fieldsIn(value, depth - 1).map((inner) => `${name}.${inner}`) : name;
  });
}

/** What tells a write from the job's others, and is the same each time that it is tried. */
function describe({ action, type, parentUuid, data }: Write): string {
  const [first] = data;
  const what = action === "create" ? first.type : action === "update" && fieldsIn(first).toSorted().join();
  const which = action !== "create" && type !== "ChatMessage" && first._id;
  return [action, type, parentUuid, which, what].filter(Boolean).join(" ");
}

/** With `isOneOfAKind`, writes that differ only in their document count as one. */
export function atServer(table: Table, how: "refused" | "cut off", isOneOfAKind = false): Failure {
  const { scheduler } = table.host;
  const failed = new Set<string>();
  let latest = "";
  const isNext = (write: Write): boolean => {
    const name = isOneOfAKind ? kindOf(write) : describe(write);
    if (failed.has(name)) return false;
    failed.add((latest = name));
    return true;
  };
  return {
    how,
    async arm() {
      latest = "";
      // A line that is lost before a write leaves the world as one that is lost after the write before it.
      if (how === "refused") scheduler.refuse(isNext);
      else scheduler.drop("after", isNext);
    },
    async sprung() {
      scheduler.reset();
      return latest;
    },
  };
}

const kindOf = ({ action, type, pack, data: [first] }: Write): string =>
  [action, type, pack, Object.keys(first).toSorted().join(), first.value].filter(Boolean).join(" ");

const HOOKS = ["Actor", "Item", "User", "ChatMessage", "JournalEntry", "Token", "Setting"].flatMap((type) =>
  ["Create", "Update", "Delete"].map((action) => `pre${action}${type}`),
);

/** A module's hook says no to one document. The rest of its request goes ahead, and nothing throws. */
export function byModule(page: Page): Failure {
  const failed: string[] = [];
  const listen = `for (const hook of ${JSON.stringify(HOOKS)})
    Hooks.on(hook, (document, changes) => {
      const { flattenObject, getProperty } = foundry.utils;
      const changed = Object.entries(hook.includes("Update") ? flattenObject(changes) : {})
        .filter(([path, value]) => !/^\\{\\}$/.test(JSON.stringify(value)) && JSON.stringify(value) !== JSON.stringify(getProperty(document._source, path)))
        .map(([path]) => path.replace(/(\\.log|\\.cast|\\.credits)\\..*/, "$1"));
      if (standIn.veto.latest !== "" || (hook.includes("Update") && changed.length === 0)) return true;
      // A star's items go in one request, so one of each type will do.
      const which = hook.endsWith("Item") ? [document.parent?.id, document.type] : hook.includes("Update") ? document.id : document.type;
      const name = [hook, which, ...new Set(changed)].join(" ");
      if (standIn.veto.failed.includes(name)) return true;
      standIn.veto.latest = name;
      return false;
    })`;
  return {
    how: "vetoed",
    async arm() {
      await page.evaluate(
        `if (!standIn.veto) { ${listen} } standIn.veto = { latest: "", failed: ${JSON.stringify(failed)} }`,
      );
    },
    async sprung() {
      const latest = await page.evaluate<string>(
        `{ const { latest } = standIn.veto; standIn.veto.latest = null; latest }`,
      );
      if (latest) failed.push(latest);
      return latest;
    },
  };
}
