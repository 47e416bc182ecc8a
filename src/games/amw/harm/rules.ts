import type { HarmRule } from "../../../engine/game.ts";

export const MAX_HARM = 5;
export const MOOK_HARM = 2;
const XP_ON_DEATH = 2;

/** The system never kills a star or the Villain. It only opens the option, and the table decides. */
export const HARM_RULE: HarmRule = {
  whenFull({ side, hasLeadRules }) {
    if (side !== "player") return undefined;
    return hasLeadRules ? "wipe-ticks" : "open-death";
  },

  changesFor(victim, { marks, isDeadly, isByLead }) {
    if (victim.kind === "extra") return isDeadly ? [marks, { op: "die" }] : [marks];
    if (victim.kind === "villain") {
      // Only a Lead can finish the Villain.
      if (!isByLead) return [marks];
      return isDeadly ? [marks, { op: "open-death" }] : [{ ...marks, whenFull: "open-death" }];
    }
    const isMortalWound = isDeadly && marks.amount > 0 && marks.whenFull === "open-death";
    return isMortalWound ? [marks, { op: "open-death" }] : [marks];
  },

  killsMook: ({ total, qualities }) =>
    !qualities.includes("s-harm") && (total >= MOOK_HARM || qualities.includes("deadly")),

  xpOnDeath: XP_ON_DEATH,
};
