// Format 2 to format 3, for one document's `system`. The amounts that followed another hit take more than one
// document, and are stored by `foundry/migrations/format-2`.

import { isPlainObject, mapValues, omit } from "es-toolkit";
import { inObject, renamed, type Fields } from "./reshape.ts";

/** Someone on set has a ledger of their own inside their entry. */
const renamedLedger = (ledger: Fields): Fields =>
  mapValues(ledger, (entry) =>
    isPlainObject(entry)
      ? inObject(renamed(entry, { isMoved: "waitsAgain" }), "member", (member) =>
          inObject(member, "ledger", renamedLedger),
        )
      : entry,
  );

/** Only the upgrade can give a format 1 card its entry, since that has to agree with the old receipts. */
const withSealJudged = (card: Fields): Fields =>
  "wasSealed" in card
    ? { ...omit(card, ["wasSealed"]), closedAs: card["wasSealed"] ? "closed" : "altered" }
    : card;

export const toFormat3 = (system: Fields): Fields =>
  inObject(inObject(system, "log", renamedLedger), "card", withSealJudged);
