import type { Card } from "../../../engine/cards/card.ts";
import { hasTried } from "../../../engine/hits/answers.ts";
import { weaponFor } from "../../../engine/hits/weapons.ts";
import { refusalFor } from "../../../engine/rolls/availability.ts";
import type { Move } from "../../../engine/schema/move.ts";
import { moveOf, screenName, type CarriedGear, type WorldSnapshot } from "../../../engine/snapshots.ts";
import { idOf } from "../../../foundry/document-calls.ts";
import { sortedItems, takenGearItems } from "../../../foundry/models/inventory.ts";
import { systemMoves } from "../../../foundry/system-packs.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { moveButton, type MoveButtonView } from "../../../ui/views/moves.ts";
import { partnerOf } from "../casting/choice-commands.ts";
import type { Movie, Star } from "../documents.ts";
import { villainOf } from "../movie/links-model.ts";
import { loverOf } from "../owed/rules.ts";
import { ideasFor, missOn, type HeroFacts } from "./rules.ts";

interface ThingView {
  readonly id: string;
  readonly name: string;
}

export interface DirectorMoveView extends MoveButtonView {
  readonly barred: boolean;
  /** For a move that takes something: what the star has, and what they have lost. */
  readonly things: Record<"held" | "taken", readonly ThingView[]> | undefined;
}

/** Moves that change no sheet. The Director makes them aloud, so they are read and not pressed. */
export interface PromptsView {
  readonly moves: readonly MoveButtonView[];
  readonly villain: { readonly name: string; readonly moves: readonly string[] } | undefined;
}

/** `miss` is the key of the card that a move stands under. On the desk, Cut! already ends the scene. */
const isPressed = ({ always, takesGear }: Move, miss: string): boolean =>
  takesGear || always.effects.some(({ kind }) => miss || kind !== "cut");

async function movesOffered(miss: string): Promise<Move[]> {
  return (await systemMoves("director-moves")).filter(({ offeredOn }) => miss || offeredOn !== "miss");
}

export const takenFrom = (star: Star): ThingView[] =>
  takenGearItems(sortedItems(star), star.system.state).map((item) => ({ id: idOf(item), name: item.name }));

/** The moves that do something to this star. */
export async function directorMoveViews(
  star: Star,
  world: WorldSnapshot,
  miss = "",
): Promise<DirectorMoveView[]> {
  const { snapshot, uuid } = star;
  const link = { holder: uuid, key: miss, victim: uuid };
  const held = snapshot.gear.map(({ id, name }) => ({ id, name }));
  return (await movesOffered(miss))
    .filter((move) => isPressed(move, miss))
    .map((move) => ({
      ...moveButton(move),
      barred: refusalFor(snapshot, world, move) !== null || hasTried(snapshot, link, move.slug),
      things: move.takesGear ? { held, taken: takenFrom(star) } : undefined,
    }));
}

export async function promptsFor(movie: Movie | undefined, miss = ""): Promise<PromptsView> {
  const villain = movie && villainOf(movie);
  return {
    moves: (await movesOffered(miss)).filter((move) => !isPressed(move, miss)).map(moveButton),
    villain:
      villain && !villain.snapshot.state.dead
        ? { name: villain.snapshot.name, moves: villain.system.content.moves }
        : undefined,
  };
}

export interface MissIdeaView {
  /** The id of what posting it takes away, or "". */
  readonly gear: string;
  readonly slug: string;
  readonly name: string;
  readonly text: string;
}

const gearAtStake = ({ snapshot }: Star, card: Card): CarriedGear | undefined =>
  snapshot.gear.find(({ id }) => id === card.weapon) ?? weaponFor(snapshot, "none") ?? snapshot.gear[0];

function factsOf(star: Star, card: Card): HeroFacts {
  const { snapshot } = star;
  const partner = star.system.movie && partnerOf(star.system.movie, star)?.snapshot;
  return {
    hero: screenName(snapshot),
    gear: gearAtStake(star, card)?.name ?? "",
    lover: loverOf(snapshot, currentWorld()),
    bond: partner && !partner.state.dead ? screenName(partner) : "",
  };
}

/** Three ways to answer a miss, which suit the move and may name this hero's gear, lover or bond. */
export async function ideaViews(star: Star, card: Card): Promise<MissIdeaView[]> {
  if (!card.roll) return [];
  const miss = missOn(card, card.roll.stat, moveOf(star.snapshot, card.slug));
  const ideas = ideasFor(await systemMoves("director-moves"), factsOf(star, card), miss, card.key);
  const gear = gearAtStake(star, card)?.id ?? "";
  return ideas.map(({ move: { slug, name, takesGear }, text }) => ({
    slug,
    name,
    text,
    gear: takesGear ? gear : "",
  }));
}
