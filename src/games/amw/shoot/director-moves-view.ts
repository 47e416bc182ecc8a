import type { Card } from "../../../engine/cards/card.ts";
import { hasTried } from "../../../engine/hits/answers.ts";
import { weaponFor } from "../../../engine/hits/weapons.ts";
import { refusalFor } from "../../../engine/rolls/availability.ts";
import { screenName, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";
import { systemMoves } from "../../../foundry/system-packs.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { moveButton, type MoveButtonView } from "../../../ui/views/moves.ts";
import { partnerOf } from "../casting/choice-commands.ts";
import type { Star } from "../documents.ts";
import { loverOf } from "../owed/rules.ts";
import { ideasFor, type HeroFacts } from "./rules.ts";

export interface DirectorMoveView extends MoveButtonView {
  readonly barred: boolean;
}

/** `miss` is the key of the card that they stand under. Without one, a move that only answers a miss is left out. */
export async function directorMoveViews(
  against: ActorSnapshot,
  world: WorldSnapshot,
  miss = "",
): Promise<DirectorMoveView[]> {
  const link = { holder: against.uuid, key: miss, victim: against.uuid };
  return (await systemMoves("director-moves"))
    .filter(({ offeredOn }) => miss || offeredOn !== "miss")
    .map((move) => ({
      ...moveButton(move),
      barred: refusalFor(against, world, move) !== null || hasTried(against, link, move.slug),
    }));
}

export interface MissIdeaView {
  readonly slug: string;
  readonly name: string;
  readonly text: string;
}

function factsOf(star: Star, card: Card): HeroFacts {
  const { snapshot } = star;
  const gear =
    snapshot.gear.find(({ id }) => id === card.weapon) ?? weaponFor(snapshot, "none") ?? snapshot.gear[0];
  const partner = star.system.movie && partnerOf(star.system.movie, star)?.snapshot;
  return {
    hero: screenName(snapshot),
    gear: gear?.name ?? "",
    lover: loverOf(snapshot, currentWorld()),
    bond: partner && !partner.state.dead ? screenName(partner) : "",
  };
}

/** Three ways to answer a miss, which name this hero's gear, lover or bond. */
export async function ideaViews(star: Star, card: Card): Promise<MissIdeaView[]> {
  if (!card.roll) return [];
  const ideas = ideasFor(await systemMoves("director-moves"), factsOf(star, card), card.roll.stat, card.key);
  return ideas.map(({ move: { slug, name }, text }) => ({ slug, name, text }));
}
