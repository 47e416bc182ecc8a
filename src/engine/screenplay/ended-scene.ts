import type { CardState } from "../cards/read.ts";
import { hasEnded } from "../ledger/scenes.ts";
import { membersOf, type PresentMember } from "../set/members.ts";
import { appearancesIn } from "./appearances.ts";
import { isWithin, scenesOf } from "./played.ts";

/** Who was on set in a card's own scene, once that has ended. Until then nothing, since the set itself says. */
export function peopleOfEndedScene({ card, entries, world }: CardState): PresentMember[] | undefined {
  const production = world.find(card.production);
  if (!production || !entries || !hasEnded(entries.when, "scene", world.find)) return undefined;
  const scene = scenesOf(production).find((each) => isWithin(each, entries.when.scene));
  if (!scene) return [];
  const noted = appearancesIn(production, scene).map(({ uuid }) => uuid);
  return membersOf(production).flatMap((member) => {
    const { uuid, since, isUndone } = member;
    const wasThere = noted.includes(uuid) || (since !== null && isWithin(scene, since.scene));
    const actor = wasThere && !isUndone && world.find(uuid);
    return actor ? [{ member, actor }] : [];
  });
}
