import { adding } from "../../../engine/effects/changes.ts";
import { counts } from "../../../engine/effects/conditions.ts";
import { ongoingEffectsOf, readBy } from "../../../engine/effects/ongoing.ts";
import { END_OF_MOVIE, type Change } from "../../../engine/ledger/change.ts";
import { CAMARADERIE } from "../../../engine/ledger/counters.ts";
import type { Write } from "../../../engine/ledger/entries.ts";
import { castOf, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";

export interface Award {
  /** A key under `AMW.Award`. */
  readonly why: "camaraderie" | "payout" | "starPower" | "mvp" | "session";
  readonly source: string;
  readonly xp: number;
}

/** What one star gets at the wrap. */
export interface Earnings {
  readonly uuid: string;
  /** The star's `movieIndex` during this movie. It shows that they were paid once the entry has been compacted. */
  readonly movieIndex: number;
  readonly ticks: number;
  readonly dead: boolean;
  readonly awards: readonly Award[];
}

/** What the Director settles at the wrap. */
export interface WrapChoices {
  /** Counts only as the tie-break among those with the most ticks. */
  readonly starPower: string;
  readonly mvp: string;
  readonly endsSession: boolean;
}

/** Nobody wins on no ticks. */
export function mostTicks(cast: readonly ActorSnapshot[]): string[] {
  const most = Math.max(1, ...cast.map(({ state }) => state.counters.ticks));
  return cast.filter(({ state }) => state.counters.ticks === most).map(({ uuid }) => uuid);
}

/** In the order of payment: Camaraderie and promised XP, Star Power, MVP, the session. */
export function planWrap(world: WorldSnapshot, movie: string, choices: WrapChoices): Earnings[] {
  const cast = castOf(movie, world);
  const leaders = mostTicks(cast);
  const brightest = leaders.length === 1 ? leaders[0] : leaders.find((uuid) => uuid === choices.starPower);
  const united = world.find(movie)?.state.counters.camaraderie === CAMARADERIE.max;
  return cast.map((star) => {
    const { dead, counters, movieIndex } = star.state;
    const award = (why: Award["why"], earned: boolean): Award[] =>
      earned ? [{ why, source: "", xp: 1 }] : [];
    const payouts = readBy(dead ? [] : ongoingEffectsOf(star, world), "wrap").filter((effect) =>
      counts(effect, star),
    );
    const awards = [
      ...award("camaraderie", united && (!dead || world.rules.deadShareCamaraderieXp)),
      ...payouts.map(({ source, effect }): Award => ({ why: "payout", source, xp: effect.amount })),
      ...award("starPower", star.uuid === brightest),
      ...award("mvp", star.uuid === choices.mvp),
      ...award("session", choices.endsSession),
    ];
    return { uuid: star.uuid, movieIndex, ticks: counters.ticks, dead, awards };
  });
}

export const hasWon = ({ awards }: Earnings, award: Award["why"]): boolean =>
  awards.some(({ why }) => why === award);

/** For a star whose role ends with the movie, though they are no longer in its cast. */
export function noEarnings({ uuid, state }: ActorSnapshot): Earnings {
  return { uuid, movieIndex: state.movieIndex, ticks: state.counters.ticks, dead: state.dead, awards: [] };
}

/** The winners of an earlier wrap, from which a wrap that was taken back starts again. */
export function choicesBehind(cast: readonly Earnings[]): Omit<WrapChoices, "endsSession"> {
  const winnerOf = (award: Award["why"]): string => cast.find((each) => hasWon(each, award))?.uuid ?? "";
  return { starPower: winnerOf("starPower"), mvp: winnerOf("mvp") };
}

/** Whether a later casting has compacted this pay into the star's baseline, where it is final. */
export const isCompacted = ({ movieIndex }: Earnings, star: ActorSnapshot): boolean =>
  star.baseline.movieIndex > movieIndex;

export const isUnpaid = (earnings: Earnings, star: ActorSnapshot, id: string): boolean =>
  !(id in star.ledger) && !isCompacted(earnings, star);

/**
 * One entry a star, under an id that is fixed for this wrap: paying again pays nothing. `evening` is the id of the
 * evening that the wrap ends, which someone else may be ending at the same moment.
 */
export function payWrap(
  world: WorldSnapshot,
  allEarnings: readonly Earnings[],
  id: string,
  title: string,
  evening = "",
): Write[] {
  return allEarnings.flatMap((earnings) => {
    const { uuid, awards } = earnings;
    const star = world.find(uuid);
    if (!star || !isUnpaid(earnings, star, id)) return [];
    const changes = awards.flatMap(({ why, xp }): Change[] => [
      { ...adding(star, world, "xp", xp), ...(why === "session" && evening && { paysFor: evening }) },
      ...(why === "starPower" ? [adding(star, world, "starPower", 1)] : []),
    ]);
    return [
      {
        uuid,
        id,
        entry: { why: "wrap", reason: title, changes: [...changes, END_OF_MOVIE] },
      },
    ];
  });
}
