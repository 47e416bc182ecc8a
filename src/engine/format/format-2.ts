// Format 1 to format 2, for one document's `system`. Each change finds its place by shape; see `Step`.

import { withKitSlugs } from "../identity.ts";
import { withBondPartners } from "./bond-partners.ts";
import { withLedgerNames } from "./ledger-names.ts";
import { inList, inObject, renamed, type Fields } from "./reshape.ts";
import { withRichNotes } from "./rich-notes.ts";
import { withSpokenLines } from "./spoken-lines.ts";

const withMovieIndex = (fields: Fields): Fields => renamed(fields, { era: "movieIndex" });

function withPlainNames(system: Fields): Fields {
  const top = renamed(withMovieIndex(system), { receipt: "entryId", takes: "wrapCount" });
  const paid = inObject(top, "credits", (credits) => inList(credits, "cast", withMovieIndex));
  return inObject(paid, "card", withMovieIndex);
}

const CHANGES = [
  withBondPartners,
  withLedgerNames,
  // Format 1 knew a Script's kits only by their places.
  withKitSlugs,
  withPlainNames,
  withRichNotes,
  withSpokenLines,
];

export const toFormat2 = (system: Fields): Fields => CHANGES.reduce((older, change) => change(older), system);
