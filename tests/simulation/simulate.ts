import { countBy, sample, sumBy, uniq } from "es-toolkit";
import type { Source } from "../host/common/protocol.ts";
import { awaitingSequels } from "./clicks.ts";
import type { Scripts } from "./client.ts";
import * as compare from "./compare.ts";
import { Network, type Seat } from "./network.ts";
import { noProblems, type Problems } from "./problems.ts";
import { startingSequel } from "./promises.ts";
import { seeded } from "./seeded.ts";
import { CHOOSERS, type Chooser } from "./weights.ts";
import { castSequel, openHub, type SimulatedWorld } from "./worlds.ts";

const USERS = ["Director", "Assistant", "Player 1", "Player 1", "Player 2", "Player 3"];

export const ACTIONS_PER_WORLD = 250;

/** A tab is held against its story before one click in this many, and every tab is at the end. */
const CLICKS_PER_CHECK = 4;

const MOST_TURNS_PER_ACTION = 200;

export interface Report {
  /** By kind. */
  actions: Record<string, number>;
  /** The clicks that a rule for taking things back stood in the way of, by rule. */
  obstacles: Record<string, number>;
  writes: number;
  effects: number;
  hits: number;
  /** Cards that answered a hit. */
  reactions: number;
  problems: Problems;
}

class Evening {
  readonly actions: Record<string, number> = {};
  /** Each movie whose sequel has been cast, as it was then. */
  readonly finished = new Map<string, Source>();
  readonly #network: Network;
  readonly #choosers: Chooser[];
  readonly #unplayed: Set<Chooser>;
  #count = 0;

  constructor(network: Network, choosers: Chooser[]) {
    this.#network = network;
    this.#choosers = choosers;
    this.#unplayed = new Set(choosers);
  }

  async play(actions: number, isEnough: NonNullable<Plan["isEnough"]>): Promise<void> {
    const network = this.#network;
    // From a table that keeps up to one where most clicks are made on old news.
    const haste = sample([0.75, 0.85, 0.92]);
    for (let turn = 0; this.#count < actions && !isEnough(network.problems); turn += 1) {
      if (turn > actions * MOST_TURNS_PER_ACTION) throw new Error("Nobody finds anything to click.");
      while (Math.random() < haste && (await network.advance()));
      await this.#turn(sample(network.seats), actions);
    }
    await network.drain();
    for (const seat of network.seats) if (!seat.client) await network.join(seat);
    await this.#recast(network.seats[0]);
  }

  check({ client, story }: Seat): void {
    const { outOfRange, disagreements, untrue } = this.#network.problems;
    outOfRange.push(...compare.outOfRange(client!));
    disagreements.push(...compare.wrongNumbers(client!, story));
    untrue.push(
      ...compare.wrongEffects(client!, story),
      ...compare.wrongParcels(client!, story),
      ...compare.wrongCopies(client!, story),
    );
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
    if (client.game.user.isGM && Math.random() < 0.1 && awaitingSequels(client).length > 0) {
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
      this.finished.set(movie.uuid, compare.recordOf(seat.client!, movie.uuid));
      await this.#network.click(seat, {
        kind: "recast",
        run: (client) => castSequel(client, movie),
        promise: (by) => startingSequel(by, movie.uuid),
      });
      await this.#network.drain();
    }
  }
}

/** A narrower game than the usual one, which comes to one kind of trouble sooner. */
export interface Plan {
  actions?: number;
  users?: string[];
  choosers?: Chooser[];
  /** Ends the game early, once this says so of the problems that have been found. */
  isEnough?: (problems: Problems) => boolean;
  trace?: (line: string) => void;
}

/** Plays one short world, as V13 for an even seed and as V14 for an odd one. A seed always plays the same way. */
export async function simulate(
  scripts: Scripts,
  { game, snapshot }: SimulatedWorld,
  seed: number,
  {
    actions = ACTIONS_PER_WORLD,
    users = USERS,
    choosers = CHOOSERS[game],
    isEnough = () => false,
    trace,
  }: Plan = {},
): Promise<Report> {
  const hub = await openHub(seed % 2 === 0 ? 13 : 14, snapshot);
  return seeded(seed, async () => {
    const network = new Network(hub, scripts, [...users, "Director"]);
    network.trace = trace;
    const newcomer = network.seats.pop()!;
    for (const seat of network.seats) await network.join(seat);
    const evening = new Evening(network, choosers);
    await evening.play(actions, isEnough);

    await network.join(newcomer);
    const { problems } = network;
    const { oracle, books } = newcomer.story;
    const { lost, doubled } = oracle.audit(books, network.cardKeys);
    problems.lost.push(...lost);
    problems.doubled.push(...doubled);
    problems.altered.push(
      ...[...evening.finished].flatMap(([movie, then]) =>
        compare.changedRecord(newcomer.client!, movie, then),
      ),
    );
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
      obstacles: countBy([...network.obstacles.values()], (obstacle) => obstacle),
      writes: network.landed.length,
      effects: oracle.marks.length,
      hits: uniq(deeds.flatMap(({ taken }) => taken?.blows.map(({ key }) => key) ?? [])).length,
      reactions: uniq(deeds.filter(({ card }) => card?.answers).map(({ name }) => name)).length,
      problems,
    };
  });
}

export function merged(reports: Report[]): Report {
  const [actions, obstacles]: Record<string, number>[] = [{}, {}];
  const problems = noProblems();
  for (const report of reports) {
    for (const [kind, count] of Object.entries(report.actions)) actions[kind] = (actions[kind] ?? 0) + count;
    for (const [kind, count] of Object.entries(report.obstacles))
      obstacles[kind] = (obstacles[kind] ?? 0) + count;
    for (const [kind, lines] of Object.entries(report.problems)) problems[kind as "lost"].push(...lines);
  }
  const total = (key: "writes" | "effects" | "hits" | "reactions") => sumBy(reports, (report) => report[key]);
  return {
    actions,
    obstacles,
    writes: total("writes"),
    effects: total("effects"),
    hits: total("hits"),
    reactions: total("reactions"),
    problems,
  };
}
