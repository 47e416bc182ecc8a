import { countBy, sumBy } from "es-toolkit";
import { adding } from "../../../engine/effects/changes.ts";
import { counts, ongoingEffectsOf, readBy } from "../../../engine/effects/ongoing.ts";
import { CAMARADERIE } from "../../../engine/ledger/counters.ts";
import { END_OF_MOVIE, type Change, type Write } from "../../../engine/ledger/entries.ts";
import { castOf, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";

export interface Award {
  /** A key under `AMW.Award`. */
  readonly why: "camaraderie" | "payout" | "starPower" | "mvp" | "session";
  readonly source: string;
  readonly xp: number;
}

export interface Payslip {
  readonly uuid: string;
  /** The star's era in this movie, which outlasts the entry that pays it. */
  readonly movieIndex: number;
  readonly ticks: number;
  readonly dead: boolean;
  readonly awards: readonly Award[];
}

/** What the Director settles at the wrap. */
export interface Verdict {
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

/** More than one is a tie, which the Director breaks. */
export function mostVotes(votes: readonly string[]): string[] {
  const tally = Object.entries(countBy(votes, (vote) => vote));
  const most = Math.max(...tally.map(([, count]) => count));
  return tally.filter(([, count]) => count === most).map(([uuid]) => uuid);
}

/** In the order of payment: Camaraderie and promised XP, Star Power, MVP, the session. */
export function planWrap(world: WorldSnapshot, movie: string, verdict: Verdict): Payslip[] {
  const cast = castOf(movie, world);
  const leaders = mostTicks(cast);
  const brightest = leaders.length === 1 ? leaders[0] : leaders.find((uuid) => uuid === verdict.starPower);
  const united = world.find(movie)?.state.counters.camaraderie === CAMARADERIE.max;
  return cast.map((star) => {
    const { dead, counters, movieIndex } = star.state;
    const award = (why: Award["why"], earned: boolean): Award[] =>
      earned ? [{ why, source: "", xp: 1 }] : [];
    const payouts = readBy(dead ? [] : ongoingEffectsOf(star, world), "wrap").filter((boon) =>
      counts(boon, star),
    );
    const awards = [
      ...award("camaraderie", united && (!dead || world.rules.deadShareCamaraderieXp)),
      ...payouts.map(({ source, effect }): Award => ({ why: "payout", source, xp: effect.amount })),
      ...award("starPower", star.uuid === brightest),
      ...award("mvp", star.uuid === verdict.mvp),
      ...award("session", verdict.endsSession),
    ];
    return { uuid: star.uuid, movieIndex, ticks: counters.ticks, dead, awards };
  });
}

export const xpOn = ({ awards }: Payslip): number => sumBy(awards, ({ xp }) => xp);

/** Whether a later casting has folded this pay into the star's opening numbers, where it is final. */
export const isCompacted = ({ movieIndex }: Payslip, star: ActorSnapshot): boolean =>
  star.baseline.movieIndex > movieIndex;

export const isUnpaid = (payslip: Payslip, star: ActorSnapshot, id: string): boolean =>
  !(id in star.ledger) && !isCompacted(payslip, star);

/** One entry a star, under an id that is fixed for this wrap: paying again pays nothing. */
export function payWrap(
  world: WorldSnapshot,
  payslips: readonly Payslip[],
  id: string,
  title: string,
): Write[] {
  return payslips.flatMap((payslip) => {
    const { uuid, awards } = payslip;
    const star = world.find(uuid);
    if (!star || !isUnpaid(payslip, star, id)) return [];
    const changes = awards.flatMap(({ why, xp }): Change[] => [
      adding(star, world, "xp", xp),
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
