import { uniq } from "es-toolkit";
import { allSteps, NO_SHEET, type Reading, type Strike } from "../cards/read.ts";
import type { Aim, Write } from "../ledger/entries.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { LIMITS } from "../schema/primitives.ts";

/** Changes one hit's line. It is kept on the card's actor, so that whoever applies the hit sees the same sum. */
export function reaim(reading: Reading, aimId: string, change: (strike: Strike) => Aim): Write[] | Refusal {
  const { actor } = reading;
  const strike = allSteps(reading)
    .flatMap(({ strikes }) => strikes)
    .find((each) => each.aimId === aimId);
  if (!actor.owned) return refuse("notYours", actor.name);
  if (!strike) return refuse("missing");
  const aim = change(strike);
  const base = aim.base ?? 0;
  if (!Number.isInteger(base) || base < 0 || base > LIMITS.amount) return refuse("badModifier", String(base));
  return [{ uuid: actor.uuid, id: aimId, entry: { aim } }];
}

/** Swaps one victim for another, or adds one. A victim who has taken the hit stays. */
export function retargeted({ hits }: Strike, from: string, to: string): Aim {
  const swapped = hits.map(({ uuid, standing }) => (uuid === from && standing !== "applied" ? to : uuid));
  return { targets: uniq([...swapped, to]).filter((uuid) => uuid !== NO_SHEET) };
}
