import { isDeepStrictEqual } from "node:util";
import { sample } from "es-toolkit";
import { deepClone } from "../host/common/changes.ts";
import type { Source } from "../host/common/protocol.ts";
import type { WorldSnapshot } from "../host/server/world.ts";
import { numbersOf, RANGES } from "./books.ts";
import * as clicks from "./clicks.ts";
import type { Client, Scripts } from "./client.ts";
import { Network, type Seat } from "./network.ts";
import { seeded } from "./seeded.ts";
import { castSequel, direct, openHub, sampleWorld } from "./worlds.ts";

const USERS = ["Director", "Assistant", "Player 1", "Player 1", "Player 2", "Player 3"];

export const ACTIONS_PER_WORLD = 250;

/** What Foundry tells the slower of two clients that add or remove the same item. */
const TOO_LATE = /^Error toast: (The _id \S+ already exists|Item \S+ does not exist)/;

export interface Report {
  /** By kind. */
  actions: Record<string, number>;
  writes: number;
  effects: number;
  problems: Record<"lost" | "doubled" | "disagreements" | "outOfRange" | "faults", string[]>;
}

const actorsOn = ({ game }: Client): Source[] => game.actors.contents;

const outOfRange = (client: Client): string[] =>
  actorsOn(client).flatMap(({ name, system }) =>
    Object.entries(numbersOf(system))
      .filter(
        ([key, value]) => !(Number.isInteger(value) && value >= RANGES[key][0] && value <= RANGES[key][1]),
      )
      .map(([key, value]) => `${name} has ${key} ${value}`),
  );

/** Each client against the books, and against a client that has only just loaded the world. */
function disagreements({ books }: Network, client: Client, newcomer: Client): string[] {
  const shown = ({ snapshot: { state, moves, gear } }: Source) => deepClone({ state, moves, gear });
  return actorsOn(newcomer).flatMap((fresh) => {
    const actor = client.game.actors.get(fresh.id);
    const prizes = actor.snapshot.gear.filter(
      ({ id }: Source) => !actor.items.get(id).entryId.startsWith("cast-"),
    );
    const pairs = [
      [numbersOf(actor.system), books.numbers(actor.uuid)],
      [{ prizes: prizes.length }, { prizes: books.prizes(actor.uuid) }],
      [shown(actor), shown(fresh)],
    ];
    return pairs
      .filter(([has, due]) => !isDeepStrictEqual(has, due))
      .map(
        (pair) =>
          `${client.user} sees ${actor.name} with ${pair.map((each) => JSON.stringify(each)).join(", not ")}`,
      );
  });
}

class Evening {
  readonly actions: Record<string, number> = {};
  readonly outOfRange: string[] = [];
  readonly #network: Network;
  /** The latest typed edit to each value, by its effect's name. */
  readonly #typed = new Map<string, string>();
  #count = 0;

  constructor(network: Network) {
    this.#network = network;
  }

  async play(actions: number): Promise<void> {
    const network = this.#network;
    // From a table that keeps up to one where most clicks are made on old news.
    const haste = sample([0.75, 0.85, 0.92]);
    while (this.#count < actions) {
      while (Math.random() < haste && (await network.advance()));
      await this.#turn(sample(network.seats), actions - this.#count > 2);
    }
    await network.drain();
    for (const seat of network.seats) if (!seat.client) await network.join(seat);
    await this.#recast();
  }

  #note(kind: string): void {
    this.actions[kind] = (this.actions[kind] ?? 0) + 1;
    this.#count += 1;
  }

  async #turn(seat: Seat, mayRace: boolean): Promise<void> {
    const network = this.#network;
    const { client } = seat;
    if (!client) return Math.random() < 0.3 ? network.join(seat) : undefined;
    if (Math.random() < 0.01) {
      network.leave(seat);
      const reloads = Math.random() < 0.5;
      this.#note(reloads ? "reload" : "drop out");
      return reloads ? network.join(seat) : undefined;
    }
    if (seat.job) return;
    this.outOfRange.push(...outOfRange(client));
    if (client.game.system.api.movie().system.wrapped) {
      if (!client.game.user.isGM) return;
      this.#note("recast");
      return this.#recast(seat);
    }
    const click = this.#choose(seat, client);
    if (!click) return;
    const twin = !click.isFresh && mayRace && Math.random() < 0.3 && this.#twinOf(seat);
    this.#note(click.kind);
    await network.click(seat, click);
    if (!twin) return;
    this.#note(click.kind);
    await network.click(twin, click);
  }

  /** Another tab that shows the same thing and has the same rights. */
  #twinOf(seat: Seat): Seat | undefined {
    const rights = ({ user, client }: Seat) => (client!.game.user.isGM ? "GM" : user);
    return this.#network.seats.find(
      (other) =>
        other !== seat &&
        other.client &&
        !other.job &&
        other.seen === seat.seen &&
        rights(other) === rights(seat),
    );
  }

  #choose(seat: Seat, client: Client): clicks.Click | undefined {
    const hasHeard = (name: string) => (this.#network.landedAt.get(name) ?? Infinity) <= seat.seen;
    const draw = Math.random();
    if (draw < 0.17) return clicks.roll(client);
    if (draw < 0.21) return clicks.spendHold(client);
    if (draw < 0.26) return clicks.step(client);
    if (draw < 0.31) {
      // Whether two people mean one correction is plain only when they saw the same sheet, as twins do.
      const click = clicks.type(client);
      const rival = this.#typed.get(click.correction);
      if (rival && !hasHeard(rival)) return undefined;
      this.#typed.set(click.correction, click.applies![0].name);
      return click;
    }
    if (draw > 0.38 || !client.game.user.isGM) return clicks.answer(client);
    if (draw > 0.36) return clicks.wrap(client);
    const span = sample(["scene", "scene", "session"]);
    let heard = 0;
    while (hasHeard(clicks.end(client, span, heard).applies![0].name)) heard += 1;
    return clicks.end(client, span, heard);
  }

  /** Casting takes a table minutes, so no write of the last movie is still on its way by Action! */
  async #recast(seat = this.#network.seats[0]): Promise<void> {
    await this.#network.drain();
    if (!seat.client!.game.system.api.movie().system.wrapped) return;
    await this.#network.click(seat, { kind: "recast", run: castSequel });
    await this.#network.drain();
  }
}

/** The sample world, with a second GM. */
export const simulatedWorld = (scripts: Scripts): Promise<WorldSnapshot> =>
  seeded(0, async () =>
    direct(scripts, await sampleWorld(scripts), async (_, { world }) =>
      world.seed("User", [{ name: "Assistant", role: 3 }]),
    ),
  );

/** Plays one short world, as V13 for an even seed and as V14 for an odd one. A seed always plays the same way. */
export async function simulate(scripts: Scripts, world: WorldSnapshot, seed: number): Promise<Report> {
  const hub = await openHub(seed % 2 === 0 ? 13 : 14, world);
  return seeded(seed, async () => {
    const network = new Network(hub, scripts, [...USERS, "Director"]);
    const newcomer = network.seats.pop()!;
    for (const seat of network.seats) await network.join(seat);
    const evening = new Evening(network);
    await evening.play(ACTIONS_PER_WORLD);

    await network.join(newcomer);
    const clients = network.seats.map(({ client }) => client!);
    const cardKeys = new Set(hub.world.documents.ChatMessage.map(({ system }) => system.card.key));
    const before = new Set(world.documents.Actor.flatMap(({ system }) => Object.keys(system.log)));
    // What casting itself hands out is not a click's effect.
    const entries = network.books.entries.filter(([, id]) => !before.has(id) && !id.startsWith("welcome-"));
    const problems = {
      ...network.oracle.audit(entries, cardKeys),
      disagreements: clients.flatMap((client) => disagreements(network, client, newcomer.client!)),
      outOfRange: [...evening.outOfRange, ...clients.flatMap(outOfRange)],
      faults: [...network.faults, ...clients.flatMap(({ faults }) => faults)].filter(
        (fault) => !TOO_LATE.test(fault),
      ),
    };
    for (const list of Object.values(problems))
      list.forEach((line, index) => (list[index] = `Seed ${seed}: ${line}`));
    return {
      actions: evening.actions,
      writes: network.oracle.clock,
      effects: network.oracle.accepted,
      problems,
    };
  });
}

export function merged(reports: Report[]): Report {
  const actions: Report["actions"] = {};
  const problems: Report["problems"] = {
    lost: [],
    doubled: [],
    disagreements: [],
    outOfRange: [],
    faults: [],
  };
  for (const report of reports) {
    for (const [kind, count] of Object.entries(report.actions)) actions[kind] = (actions[kind] ?? 0) + count;
    for (const [kind, lines] of Object.entries(report.problems)) problems[kind as "lost"].push(...lines);
  }
  const total = (key: "writes" | "effects") => reports.reduce((sum, report) => sum + report[key], 0);
  return { actions, writes: total("writes"), effects: total("effects"), problems };
}
