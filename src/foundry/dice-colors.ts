import { SYSTEM_ID } from "./system.ts";
import { localize } from "./text.ts";

/** What the module Dice So Nice hands to its `diceSoNiceReady` hook. */
export interface Dice3d {
  addColorset(colorset: object, mode: "default"): unknown;
}

/** Adds our colors to the module's list. The mode "default" only lists them; "preferred" would choose them for players. */
export function offerDiceColors(dice3d: Dice3d): void {
  const colorset = {
    name: SYSTEM_ID,
    description: localize("AMW.DiceColors.name"),
    category: localize("AMW.DiceColors.category"),
    foreground: "#f4efe4",
    background: "#16131a",
    outline: "#ff3d6e",
    edge: "#ff3d6e",
    material: "plastic",
  };
  dice3d.addColorset(colorset, "default");
}
