import { uniqBy } from "es-toolkit";
import type { Move, Option } from "../schema/move.ts";
import { castmatesOf, productionOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";

export interface Pool {
  readonly slug: string;
  readonly name: string;
  readonly label: string;
  readonly held: number;
  /** Spent, and then the roll that earned it was struck. */
  readonly owed: number;
  readonly options: readonly (Option & { readonly index: number; readonly used: boolean })[];
}

type HoldSource = Pick<Move, "slug" | "name" | "hold"> & Partial<Pick<Move, "offeredOn">>;

export const optionKey = (slug: string, index: number): string => `${slug}~${index}`;

/** Starting holds and Vengeance are worked out, never delivered, so no write can lose or double them. */
export function poolsOf(actor: ActorSnapshot, world: WorldSnapshot): Pool[] {
  const { holds, uses, dead } = actor.state;
  const hasLostSomeone =
    productionOf(actor, world)?.state.mourning || castmatesOf(actor, world).some((other) => other.state.dead);
  const mourning = !dead && hasLostSomeone;
  const holders: HoldSource[] = [...actor.moves, ...actor.gear];
  const withHolds = holders.filter(({ hold }) => hold.options.length > 0);
  return uniqBy(withHolds, ({ slug }) => slug).map(({ slug, name, hold, offeredOn }) => {
    const { gained, spent } = holds[slug] ?? { gained: 0, spent: 0 };
    const earned = hold.start + gained + Number(mourning && offeredOn === "castmate-death");
    const balance = Math.min(earned, hold.most || Infinity) - spent;
    return {
      slug,
      name,
      label: hold.label || name,
      held: Math.max(0, balance),
      owed: Math.max(0, -balance),
      options: hold.options.map((option, index) => ({
        ...option,
        index,
        used: optionKey(slug, index) in uses,
      })),
    };
  });
}
