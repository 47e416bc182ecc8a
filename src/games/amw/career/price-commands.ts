import type { Write } from "../../../engine/ledger/entries.ts";
import { transact } from "../../../foundry/commit.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import type { Star } from "../documents.ts";
import { priceOwed } from "./price-rules.ts";

/** A bought move is stored before its price, and a lost connection can come between the two. */
export const pricesOwed = (star: Star): Write[] =>
  star.isOwner ? priceOwed(star.snapshot, star.items.contents) : [];

export const finishPurchases = (stars = actorsOfType("star")): Promise<void> =>
  transact(() => stars.flatMap(pricesOwed));
