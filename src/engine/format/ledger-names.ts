// Format 2 gives the changes in a ledger, and the fields of a card, plain names. What waited on a format 1 card
// is moved to its actor when the world is upgraded, since that takes more than one document.

import { isPlainObject, mapValues, omit } from "es-toolkit";
import { stableId } from "../stable-id.ts";
import { inList, inObject, renamed, type Fields } from "./reshape.ts";

function renamedChange(change: Fields): Fields {
  const fields = renamed(change, { span: "duration", boon: "id" });
  return fields["op"] === "boon" ? { ...fields, op: "gain" } : fields;
}

const renamedEntry = (entry: unknown): unknown =>
  isPlainObject(entry) ? inList(renamed(entry, { take: "attempt" }), "changes", renamedChange) : entry;

/** A format 1 card's key was a hash of what it did. A card that was forged or rewritten does not match its key. */
const isSealed = ({ key, salt, actor, steps, groups, cost }: Fields): boolean =>
  key === stableId(JSON.stringify([salt, actor, steps, groups, cost]));

function renamedCard(card: Fields): Fields {
  // Format 1 ignored fields with format 2's names, and its seal did not cover them.
  const known = omit(card, ["lists", "production", "replaces", "movieIndex"]);
  const fields = renamed({ ...known, wasSealed: isSealed(card) }, { groups: "lists", movie: "production" });
  const answered = inObject(fields, "answers", (answers) => renamed(answers, { source: "attacker" }));
  return inObject(answered, "cost", (cost) =>
    inList(renamed(cost, { boons: "effects" }), "uses", (use) => renamed(use, { span: "duration" })),
  );
}

export function withLedgerNames(system: Fields): Fields {
  const logged = inObject(system, "log", (log) => mapValues(log, renamedEntry));
  // A card is never partial data, so its format can be relied on.
  return system["format"] === 1 ? inObject(logged, "card", renamedCard) : logged;
}
