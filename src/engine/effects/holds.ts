import { uniqBy } from "es-toolkit";
import type { Duration } from "../schema/constants.ts";
import { isReadBy, type Effect } from "../schema/effect.ts";
import type { Move, Option } from "../schema/move.ts";
import { castmatesOf, productionOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";

export interface Pool {
  readonly slug: string;
  readonly name: string;
  readonly label: string;
  readonly held: number;
  /** What was given, less what was spent. Only clicks that cross can leave it below zero. */
  readonly balance: number;
  /** How long its holds last. One that is spent, or given by hand, is forgotten at the same time. */
  readonly lasts: Duration;
  readonly options: readonly (Option & { readonly index: number; readonly used: boolean })[];
}

type HoldSource = Pick<Move, "slug" | "name" | "hold"> & Partial<Move>;

/** As the move's own results give them. Starting holds, and a piece of gear's, last the movie. */
function durationOfHolds({ slug, strong, weak, miss, always }: HoldSource): Duration {
  const effects = [strong, weak, miss, always].flatMap((outcome) => outcome?.effects ?? []);
  const given = effects.filter((effect) => effect.kind === "hold").find(({ move }) => !move || move === slug);
  return given?.lasts ?? "movie";
}

export const optionKey = (slug: string, index: number): string => `${slug}~${index}`;

/** Starting holds and Vengeance are worked out, never delivered, so no write can lose or double them. */
export function poolsOf(actor: ActorSnapshot, world: WorldSnapshot): Pool[] {
  const { holds, uses, dead } = actor.state;
  const hasLostSomeone =
    productionOf(actor, world)?.state.mourning || castmatesOf(actor, world).some((other) => other.state.dead);
  const mourning = !dead && hasLostSomeone;
  const holders: HoldSource[] = [...actor.moves, ...actor.gear];
  const withHolds = holders.filter(({ hold }) => hold.options.length > 0);
  return uniqBy(withHolds, ({ slug }) => slug).map((source) => {
    const { slug, name, hold, offeredOn } = source;
    const { gained, spent, lasts } = holds[slug] ?? { gained: 0, spent: 0, lasts: "movie" };
    const earned = hold.start + gained + Number(mourning && offeredOn === "castmate-death");
    const balance = Math.min(earned, hold.most || Infinity) - spent;
    return {
      slug,
      name,
      label: hold.label || name,
      held: Math.max(0, balance),
      balance,
      lasts: gained > 0 ? lasts : hold.start > 0 ? "movie" : durationOfHolds(source),
      options: hold.options.map((option, index) => ({
        ...option,
        index,
        used: optionKey(slug, index) in uses,
      })),
    };
  });
}

export interface HoldOption {
  readonly pool: Pool;
  readonly option: Pool["options"][number];
}

function optionsWith(
  actor: ActorSnapshot,
  world: WorldSnapshot,
  isWanted: (effect: Effect) => boolean,
): HoldOption[] {
  return (actor.state.dead ? [] : poolsOf(actor, world))
    .filter(({ held }) => held > 0)
    .flatMap((pool) => pool.options.map((option) => ({ pool, option })))
    .filter(({ option }) => !option.used && option.effects.some(isWanted));
}

/** The holds that could be spent against a hit. */
export const guardOptions = (actor: ActorSnapshot, world: WorldSnapshot): HoldOption[] =>
  optionsWith(actor, world, (effect) => isReadBy(effect, "defense"));

/** The holds that could be spent against dying. */
export const spareOptions = (actor: ActorSnapshot, world: WorldSnapshot): HoldOption[] =>
  optionsWith(actor, world, ({ kind }) => kind === "spare");
