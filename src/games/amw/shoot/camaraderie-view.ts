import { localize } from "../../../foundry/text.ts";
import type { ReasonView } from "../../../ui/strip/game-strip.ts";

/** The triggers that no card sees. A death, a one liner and the Camaraderie move count themselves. */
const TRIGGERS = { rescue: 1, setback: 1, betrayal: -1 };

export const camaraderieReasons = (): ReasonView[] =>
  Object.entries(TRIGGERS).map(([why, by]) => ({ why, by, label: localize(`AMW.Desk.trigger.${why}`) }));
