import { maxBy } from "es-toolkit";
import type { AttackTag } from "../schema/constants.ts";
import type { Attack } from "../schema/move.ts";
import type { ActorSnapshot, CarriedGear } from "../snapshots.ts";

export const BARE_HANDS = "bare-hands";

/** The id of the switch that says that a weapon is empty. Like any switch, it goes off when the scene ends. */
export const emptySwitch = (weapon: string): string => `dry~${weapon}`;

export const weaponsOf = (actor: ActorSnapshot): CarriedGear[] =>
  actor.gear.filter((gear) => gear.weapon !== "none");

const serves = ({ weapon }: CarriedGear, attack: Attack): boolean =>
  attack === "none" || weapon === "any" || (weapon === "melee") === (attack === "melee");

/** The weapon in hand if it suits the attack, or else the one that hurts most. */
export function weaponFor(actor: ActorSnapshot, attack: Attack): CarriedGear | undefined {
  if (actor.inHand === BARE_HANDS && attack !== "ranged") return undefined;
  const suited = weaponsOf(actor).filter((weapon) => serves(weapon, attack));
  return (
    suited.find(({ id }) => id === actor.inHand) ??
    maxBy(
      suited.filter(({ onlyWhenChosen }) => !onlyWhenChosen),
      ({ harm }) => harm,
    )
  );
}

export function attackTags(attack: Attack, weapon: CarriedGear | undefined): AttackTag[] {
  // With no ranged weapon on the sheet, the star has picked something up: it may be a gun, or thrown.
  if (!weapon) return attack === "ranged" ? ["ranged", "armed", "gun", "thrown"] : ["melee", "unarmed"];
  switch (weapon.weapon) {
    case "gun":
    case "thrown":
      return ["ranged", "armed", weapon.weapon];
    case "ranged":
      return ["ranged", "armed"];
    default:
      return [weapon.weapon === "any" && attack === "ranged" ? "ranged" : "melee", "armed"];
  }
}
