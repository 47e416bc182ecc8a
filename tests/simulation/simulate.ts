import { sample, sumBy, uniq } from "es-toolkit";
import type { Source } from "../host/common/protocol.ts";
import type { Client, Scripts } from "./client.ts";
import * as compare from "./compare.ts";
import { Network, type Seat } from "./network.ts";
import { seeded } from "./seeded.ts";
import { CHOOSERS, type Chooser } from "./weights.ts";
import { castSequel, openHub, type SimulatedWorld } from "./worlds.ts";

const USERS = ["Director", "Assistant", "Player 1", "Player 1", "Player 2", "Player 3"];

export const ACTIONS_PER_WORLD = 250;

/** A tab is held against its story before one click in this many, and every tab is at the end. */
const CLICKS_PER_CHECK = 4;

export const PROBLEMS = {
  lost: "lost effects",
  doubled: "doubled effects",
  untrue: "hits, reactions and bonuses that go against the story",
  told: "hidden rolls that gave their result away",
  disagreements: "clients that disagree",
  outOfRange: "numbers out of range",
  faults: "errors",
};

type Problems = Record<keyof typeof PROBLEMS, string[]>;

export const noProblems = (): Problems => ({
  lost: [],
  doubled: [],
  untrue: [],
  told: [],
  disagreements: [],
  outOfRange: [],
  faults: [],
});

export interface Report {
  /** By kind. */
  actions: Record<string, number>;
  writes: number;
  effects: number;
  hits: number;
  /** Cards that answered a hit. */
  reactions: number;
  problems: Problems;
}

class Evening {
  readonly actions: Record<string, number> = {};
  readonly problems = noProblems();
  readonly #network: Network;
  readonly #choosers: Chooser[];
  readonly #unplayed: Set<Chooser>;
  #count = 0;

  constructor(network: Network, choosers: Chooser[]) {
    this.#network = network;
    this.#choosers = choosers;
    this.#unplayed = new Set(choosers);
  }

  async play(actions: number): Promise<void> {
    const network = this.#network;
    // From a table that keeps up to one where most clicks are made on old news.
    const haste = sample([0.75, 0.85, 0.92]);
    while (this.#count < actions) {
      while (Math.random() < haste && (await network.advance()));
      await this.#turn(sample(network.seats), actions);
    }
    await network.drain();
    for (const seat of network.seats) if (!seat.client) await network.join(seat);
    await this.#recast(network.seats[0]);
  }

  check({ client, story }: Seat): void {
    const { outOfRange, disagreements, untrue } = this.problems;
    outOfRange.push(...compare.outOfRange(client!));
    disagreements.push(...compare.wrongNumbers(client!, story));
    untrue.push(...compare.wrongEffects(client!, story), ...compare.wrongParcels(client!, story));
  }

  #note(kind: string): void {
    this.actions[kind] = (this.actions[kind] ?? 0) + 1;
    this.#count += 1;
  }

  async #turn(seat: Seat, actions: number): Promise<void> {
    const network = this.#network;
    const { client } = seat;
    if (!client) return Math.random() < 0.3 ? network.join(seat) : undefined;
    if (Math.random() < 0.007) {
      network.leave(seat);
      const reloads = Math.random() < 0.5;
      this.#note(reloads ? "reload" : "drop out");
      return reloads ? network.join(seat) : undefined;
    }
    if (seat.job) return;
    if (client.game.user.isGM && Math.random() < 0.2 && awaitingSequels(client).length > 0) {
      this.#note("recast");
      return this.#recast(seat);
    }
    // In the second half, what has not come up yet is favoured, so that even a short evening has some of everything.
    const isCatchingUp = this.#count > actions / 2 && this.#unplayed.size > 0 && Math.random() < 0.2;
    const chooser = sample(isCatchingUp ? [...this.#unplayed] : this.#choosers);
    const click = chooser(client);
    if (!click) return;
    this.#unplayed.delete(chooser);
    if (click.isUnhurried) await network.drain();
    if (this.#count % CLICKS_PER_CHECK === 0) this.check(seat);
    const twin = !click.isFresh && actions - this.#count > 1 && Math.random() < 0.3 && this.#twinOf(seat);
    for (const each of twin ? [seat, twin] : [seat]) {
      this.#note(click.kind);
      await network.click(each, click);
    }
  }

  /** Another tab that shows the same thing and has the same rights. */
  #twinOf(seat: Seat): Seat | undefined {
    const rights = ({ user, client }: Seat) => (client!.game.user.isGM ? "GM" : user);
    return this.#network.seats.find(
      (other) =>
        other !== seat &&
        other.client &&
        !other.job &&
        other.story.heard === seat.story.heard &&
        rights(other) === rights(seat),
    );
  }

  /** Casting takes a table minutes, so no write of the last movie is still on its way by Action! */
  async #recast(seat: Seat): Promise<void> {
    await this.#network.drain();
    for (const movie of awaitingSequels(seat.client!)) {
      await this.#network.click(seat, { kind: "recast", run: (client) => castSequel(client, movie) });
      await this.#network.drain();
    }
  }
}

/** The wrapped movies whose stars have no seat in one under way. */
function awaitingSequels(client: Client): Source[] {
  const movies: Source[] = client.game.actors.filter(({ type }: Source) => type === "movie");
  const stars: Source[] = client.game.actors.filter(({ type }: Source) => type === "star");
  const latest = stars.flatMap(({ id }) => movies.findLast(({ system }) => id in system.cast) ?? []);
  return uniq(latest).filter(({ system }) => system.phase === "wrapped");
}

/** Plays one short world, as V13 for an even seed and as V14 for an odd one. A seed always plays the same way. */
export async function simulate(
  scripts: Scripts,
  { game, snapshot }: SimulatedWorld,
  seed: number,
  actions = ACTIONS_PER_WORLD,
): Promise<Report> {
  const hub = await openHub(seed % 2 === 0 ? 13 : 14, snapshot);
  return seeded(seed, async () => {
    const network = new Network(hub, scripts, [...USERS, "Director"]);
    const newcomer = network.seats.pop()!;
    for (const seat of network.seats) await network.join(seat);
    const evening = new Evening(network, CHOOSERS[game]);
    await evening.play(actions);

    await network.join(newcomer);
    const { problems } = evening;
    const { oracle, books } = newcomer.story;
    const { lost, doubled } = oracle.audit(books, network.cardKeys);
    problems.lost.push(...network.lost, ...lost);
    problems.doubled.push(...doubled);
    problems.untrue.push(...network.untrue);
    problems.told.push(...network.told);
    problems.faults.push(...network.faults);
    for (const seat of network.seats) {
      const client = seat.client!;
      evening.check(seat);
      problems.faults.push(...client.faults);
      problems.disagreements.push(
        ...compare.outOfStep(client, newcomer.client!),
        ...compare.wrongPrizes(client, seat.story, network.cardKeys, network.cutOff),
      );
    }
    for (const list of Object.values(problems))
      list.forEach((line, index) => (list[index] = `Seed ${seed}: ${line}`));
    const deeds = network.landed.flatMap((each) => each.deeds);
    return {
      actions: evening.actions,
      writes: network.landed.length,
      effects: oracle.marks.length,
      hits: uniq(deeds.flatMap(({ taken }) => taken?.blows.map(({ key }) => key) ?? [])).length,
      reactions: uniq(deeds.filter(({ card }) => card?.answers).map(({ name }) => name)).length,
      problems,
    };
  });
}

export function merged(reports: Report[]): Report {
  const actions: Report["actions"] = {};
  const problems = noProblems();
  for (const report of reports) {
    for (const [kind, count] of Object.entries(report.actions)) actions[kind] = (actions[kind] ?? 0) + count;
    for (const [kind, lines] of Object.entries(report.problems)) problems[kind as "lost"].push(...lines);
  }
  const total = (key: "writes" | "effects" | "hits" | "reactions") => sumBy(reports, (report) => report[key]);
  return {
    actions,
    writes: total("writes"),
    effects: total("effects"),
    hits: total("hits"),
    reactions: total("reactions"),
    problems,
  };
}
