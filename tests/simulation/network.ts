import { setImmediate } from "node:timers/promises";
import { sample } from "es-toolkit";
import type { Hub } from "../host/server/hub.ts";
import type { Write } from "../host/server/scheduler.ts";
import { Books } from "./books.ts";
import { onPosting, payIn, type Click, type Promised } from "./clicks.ts";
import { Client, type Scripts } from "./client.ts";
import { Oracle } from "./oracle.ts";

/** One user's tab, across its reloads. */
export interface Seat {
  readonly user: string;
  client: Client | undefined;
  /** How many landed writes it has heard of. */
  seen: number;
  /** What each message in its inbox brings `seen` to. */
  arriving: number[];
  /** The click that it is still working on. */
  job: { promised: Promised; seen: number; isSent: boolean } | undefined;
}

/** Holds every write and every broadcast, passes them on in a random order, and tells the oracle what landed. */
export class Network {
  readonly oracle = new Oracle();
  readonly books: Books;
  readonly seats: Seat[];
  readonly faults: string[] = [];
  /** When each effect first landed, by its name. */
  readonly landedAt = new Map<string, number>();
  readonly #hub: Hub;
  readonly #scripts: Scripts;
  readonly #senders = new Map<Write, { seat: Seat; job: NonNullable<Seat["job"]> }>();

  constructor(hub: Hub, scripts: Scripts, users: string[]) {
    this.#hub = hub;
    this.#scripts = scripts;
    this.books = new Books(hub.world.documents.Actor);
    this.seats = users.map((user) => ({ user, client: undefined, seen: 0, arriving: [], job: undefined }));
    hub.scheduler.hold();
  }

  async join(seat: Seat): Promise<void> {
    const client = new Client(this.#hub, this.#scripts, seat.user);
    await client.ready;
    Object.assign(seat, { client, seen: this.oracle.clock, arriving: [] });
    client.lags = true;
    await this.#run(seat);
  }

  /** A write that was on its way may still land, or may be lost. */
  leave(seat: Seat): void {
    for (const [write, sender] of this.#senders) {
      if (sender.seat !== seat || Math.random() < 0.5) continue;
      this.#hub.scheduler.drop("before", (each) => each === write);
      this.#land(write);
    }
    this.faults.push(...(seat.client?.faults ?? []));
    seat.client?.disconnect();
    Object.assign(seat, { client: undefined, job: undefined });
  }

  async click(seat: Seat, click: Click): Promise<void> {
    const client = seat.client!;
    const job = { promised: click, seen: seat.seen, isSent: false };
    const toasts = client.toasts.length;
    seat.job = job;
    // Only a refusal excuses a click that sends nothing.
    void Promise.resolve(click.run(client))
      .then(() => !job.isSent && client.toasts.length === toasts && this.#accept(job))
      .catch((error: Error) => this.faults.push(`${click.kind} threw ${error.stack}`))
      .finally(() => (seat.job = undefined));
    await this.#run(seat);
  }

  /** Lands one write, or lets one client hear all that it has missed. False if nothing is on its way. */
  async advance(): Promise<boolean> {
    const behind = this.seats.filter(({ client }) => client?.inbox.length);
    const next = sample([...this.#senders.keys(), ...behind]);
    if (next && "outcome" in next) this.#land(next);
    else if (next) await this.#catchUp(next);
    return Boolean(next);
  }

  async drain(): Promise<void> {
    while (await this.advance());
  }

  async #catchUp(seat: Seat): Promise<void> {
    // An answer wakes the click that waits for it, before anything later is heard.
    while (seat.client?.inbox.length) {
      const isAnswer = seat.client.inbox[0].startsWith('{"id"');
      seat.client.hearNext();
      seat.seen = seat.arriving.shift() ?? seat.seen;
      if (isAnswer) return this.#run(seat);
    }
  }

  /** Lets a client run until it has to wait, and notes what it sent. */
  async #run(seat: Seat): Promise<void> {
    await setImmediate();
    for (const write of this.#hub.scheduler.held.filter((each) => !this.#senders.has(each))) {
      const job = seat.job ?? { promised: {}, seen: seat.seen, isSent: false };
      job.isSent = true;
      if (write.type === "ChatMessage") job.promised = onPosting(seat.client!, write.data[0].system.card);
      this.#senders.set(write, { seat, job });
    }
    this.#stamp();
  }

  #stamp(): void {
    for (const { client, arriving } of this.seats) {
      while (client && arriving.length < client.inbox.length) arriving.push(this.oracle.clock);
    }
  }

  #land(write: Write): void {
    const { job } = this.#senders.get(write)!;
    this.#senders.delete(write);
    this.#hub.scheduler.land(write);
    this.#hub.scheduler.clearLog();
    if (write.outcome === "landed") {
      this.oracle.clock += 1;
      this.books.record(write);
      if (write.type === "Actor" && write.action === "update") this.#accept(job, write);
    }
    this.#stamp();
  }

  #accept(job: NonNullable<Seat["job"]>, write?: Write): void {
    const { applies = [], undoes = [], mayApply = [] } = job.promised;
    const data = write?.data ?? [];
    const entries = data.flatMap(({ system }) => Object.entries<any>(system?.log ?? {}));
    const automaticWrites = mayApply.filter(({ name }) =>
      entries.some(([id, entry]) => entry?.sum && id.startsWith(name.split(" ")[0])),
    );
    const pay = data.flatMap(({ _id, system }) => (system?.credits ? payIn(_id, system.credits) : []));
    this.oracle.accept({ seen: job.seen, applies: [...applies, ...automaticWrites, ...pay], undoes });
    for (const { name } of applies) if (!this.landedAt.has(name)) this.landedAt.set(name, this.oracle.clock);
    job.promised = {};
  }
}
