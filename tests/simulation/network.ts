import { setImmediate } from "node:timers/promises";
import { remove, sample } from "es-toolkit";
import * as v from "valibot";
import { cardSchema, type ShownCard as Card } from "../../src/engine/cards/card.ts";
import type { Source } from "../host/common/protocol.ts";
import type { Hub } from "../host/server/hub.ts";
import type { Write } from "../host/server/scheduler.ts";
import { STORY, type Time } from "./books.ts";
import type { Click } from "./clicks.ts";
import { Client, type Scripts } from "./client.ts";
import { wrongCard } from "./compare.ts";
import { audienceOf, rightsOf } from "./hidden.ts";
import { BY_HAND, type Deed } from "./oracle.ts";
import { noProblems } from "./problems.ts";
import { payIn, posting, type Clicker } from "./promises.ts";
import { takeShortcuts } from "./shortcuts.ts";
import { Story, uuidOf, type Landed } from "./story.ts";
import { changesToThePast, hiddenDebts, type Obstacle } from "./taking-back.ts";

/** What Foundry tells the slower of two clients that add or remove the same item. */
const TOO_LATE = /The _id \S+ already exists|Item \S+ does not exist/;

/** What it tells one whose click crossed a deletion or a change of owner. */
const OVERTAKEN = /does not exist|lacks permission/;

/** A click that its tab is still working on. */
interface Job {
  readonly click: Click;
  /** How many writes its tab had heard of. */
  readonly heard: number;
  /** What it has promised and not yet landed. */
  deeds: Deed[];
  times: Record<string, Time>;
  /** Which scenes were final when it last decided what to write. */
  isFinal: (time: Time) => boolean;
  /** A card that it has posted. Its effects are decided when the server has answered. */
  card?: Card;
  /** The entries whose items it has given or taken. Items go before their entries. */
  itemEntries: string[];
  hasWritten?: boolean;
}

/** One user's tab, across its reloads. */
export interface Seat {
  readonly user: string;
  client: Client | undefined;
  readonly story: Story;
  /** For each message in its inbox, how many writes had landed by then. */
  arriving: number[];
  job: Job | undefined;
}

/** Holds every write and every broadcast, passes them on in a random order, and tells each story what landed. */
export class Network {
  readonly seats: Seat[];
  readonly landed: Landed[] = [];
  readonly cardKeys = new Set<string>();
  /** The entries of clicks that were cut off after their items. */
  readonly cutOff = new Set<string>();
  readonly problems = noProblems();
  /** Is told of each write that lands, in words. */
  trace?: (line: string) => void;
  /** The rule that stood in the way of each click that met one. */
  readonly obstacles = new Map<Job, Obstacle>();
  readonly #hub: Hub;
  readonly #scripts: Scripts;
  readonly #senders = new Map<Write, { seat: Seat; job: Job | undefined }>();
  /** How many writes had landed at the latest deletion or change of owner. */
  #upheaval = 0;

  constructor(hub: Hub, scripts: Scripts, users: string[]) {
    this.#hub = hub;
    this.#scripts = scripts;
    this.seats = users.map((user) => {
      const story = new Story(hub.world.documents.Actor, () => seat.client!.storedActors);
      const seat: Seat = { user, story, client: undefined, arriving: [], job: undefined };
      return seat;
    });
    hub.scheduler.hold();
  }

  async join(seat: Seat): Promise<void> {
    const client = new Client(this.#hub, this.#scripts, seat.user);
    await client.ready;
    if (this.seats.includes(seat)) takeShortcuts(client);
    Object.assign(seat, { client, arriving: [] });
    this.#tell(seat, this.landed.length);
    client.lags = true;
    await this.#run(seat);
  }

  /** A write that was on its way may still land, or may be lost. One to the story does either at once. */
  leave(seat: Seat): void {
    for (const [write, sender] of this.#senders) {
      if (sender.seat !== seat) continue;
      const isLost = Math.random() < 0.5;
      if (isLost) this.#hub.scheduler.drop("before", (each) => each === write);
      if (isLost || write.type === "Setting") this.#land(write);
    }
    for (const id of seat.job?.itemEntries ?? []) this.cutOff.add(id);
    this.problems.faults.push(...(seat.client?.faults ?? []));
    seat.client?.disconnect();
    Object.assign(seat, { client: undefined, job: undefined });
  }

  async click(seat: Seat, click: Click): Promise<void> {
    const client = seat.client!;
    const job: Job = {
      click,
      heard: seat.story.heard,
      deeds: [],
      times: {},
      isFinal: () => false,
      itemEntries: [],
    };
    this.#decide(seat, job, click.promise);
    client.toasts.length = 0;
    seat.job = job;
    void Promise.resolve(click.run(client))
      .catch((error: Error) => client.faults.push(`${click.kind} threw ${error.stack}`))
      .finally(() => seat.job === job && this.#finish(seat, job));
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

  #clicker({ client, story }: Seat, job: Job): Clicker {
    const { user, users } = client!.game;
    return {
      story,
      user,
      users: users.contents,
      meets: (obstacle) => this.obstacles.set(job, obstacle),
      owns: (uuid) => (uuid === STORY ? user.isGM : rightsOf(user, story.sheet(uuid)) === 3),
    };
  }

  #decide(seat: Seat, job: Job, promise: Click["promise"]): void {
    const { story } = seat;
    job.deeds = promise?.(this.#clicker(seat, job)) ?? [];
    job.isFinal = story.finality;
    const times = story.players.map((uuid) => [uuid, story.timeOf(uuid)] as const);
    job.times = Object.fromEntries([...times.map(([, time]) => [time.movie, { ...time, era: 0 }]), ...times]);
  }

  /** Only a refusal, or someone else's getting there first, excuses a click whose deeds were never sent. */
  #finish(seat: Seat, job: Job): void {
    seat.job = undefined;
    const { faults, toasts } = seat.client!;
    const wasOvertaken = this.#upheaval > job.heard;
    const excuses = remove(
      faults,
      (fault) => TOO_LATE.test(fault) || (wasOvertaken && OVERTAKEN.test(fault)),
    );
    if (wasOvertaken && excuses.length > 0) for (const id of job.itemEntries) this.cutOff.add(id);
    if ((wasOvertaken && excuses.length > 0) || (toasts.length > 0 && !job.click.mustWork)) return;
    // If another Director's wrap has landed first, theirs stands, and this one has nothing left to pay.
    if (job.click.readsFirst && job.click.promise!(this.#clicker(seat, job)).length === 0) return;
    const unsent = job.deeds.filter(({ name, attempt, undone, ifSent, typedHarm }) => {
      const done = seat.story.oracle.attempts(name)[attempt];
      return !ifSent && (!done || (undone && !done.undone) || (typedHarm && done.typedHarm !== typedHarm));
    });
    const said = toasts.map(({ message }) => ` (${message})`).join("");
    this.problems.lost.push(
      ...unsent.map(({ name }) => `${job.click.kind} by ${seat.user} did not send ${name}${said}`),
    );
  }

  #tell({ story }: Seat, count: number): void {
    while (story.heard < count) story.hear(this.landed[story.heard]);
  }

  async #catchUp(seat: Seat): Promise<void> {
    // An answer wakes the click that waits for it, before anything later is heard.
    while (seat.client?.inbox.length) {
      const isAnswer = seat.client.inbox[0].startsWith('{"id"');
      seat.client.hearNext();
      this.#tell(seat, seat.arriving.shift() ?? 0);
      if (!isAnswer) continue;
      const { job } = seat;
      const card = job?.card;
      if (card) this.#decide(seat, job, (by) => posting(by, card));
      else if (job?.click.readsFirst && !job.hasWritten) this.#decide(seat, job, job.click.promise);
      delete job?.card;
      return this.#run(seat);
    }
  }

  /** Lets a client run until it has to wait, and notes what it sent. */
  async #run(seat: Seat): Promise<void> {
    await setImmediate();
    const { job } = seat;
    for (const write of this.#hub.scheduler.held.filter((each) => !this.#senders.has(each))) {
      this.#senders.set(write, { seat, job });
      if (job) job.hasWritten = true;
      this.problems.altered.push(...changesToThePast(seat.story, job?.isFinal ?? seat.story.finality, write));
      this.problems.lost.push(...hiddenDebts(seat.story, write));
      if (write.type === "Item") job?.itemEntries.push(...this.#entriesBehind(seat, write));
      if (write.type !== "ChatMessage" || write.data[0].type !== "card") continue;
      // A message stores its card without the defaults.
      const card = { ...v.parse(cardSchema, write.data[0].system.card), ...audienceOf(write.data[0]) };
      job!.card = card;
      this.cardKeys.add(card.key);
      this.problems.untrue.push(...wrongCard(this.#clicker(seat, job!), card, job!.click.beside));
    }
    this.#stamp();
  }

  #entriesBehind({ story }: Seat, { parentUuid, data }: Write): string[] {
    const carried: Source[] = story.sheet(parentUuid)?.items ?? [];
    return data.flatMap(
      (item) => (carried.find(({ _id }) => _id === item._id) ?? item).system?.entryId ?? [],
    );
  }

  #stamp(): void {
    for (const { client, arriving } of this.seats) {
      while (client && arriving.length < client.inbox.length) arriving.push(this.landed.length);
    }
  }

  #land(write: Write): void {
    const { seat, job } = this.#senders.get(write)!;
    this.#senders.delete(write);
    this.#hub.scheduler.land(write);
    this.#hub.scheduler.clearLog();
    if (write.outcome === "landed") {
      // A wrap takes several requests, and owes nothing to a star who is deleted between them.
      const { Actor: stored } = this.#hub.world.documents;
      const actors = [STORY, ...stored.map(uuidOf)];
      const deeds = (job ? kept(job, write, stored) : []).filter(
        ({ target }) => !target || actors.includes(target),
      );
      this.problems.told.push(...deeds.flatMap(({ tells }) => tells ?? []));
      this.trace?.(
        `${this.landed.length}: ${seat.user}, having heard ${job?.heard}, ${job?.click.kind}: ` +
          `${write.action} ${write.type} ${JSON.stringify(write.data)}`,
      );
      this.landed.push({ write, deeds, times: job?.times ?? {} });
      if (write.action === "delete" || write.data.some((each) => each.ownership))
        this.#upheaval = this.landed.length;
    }
    this.#stamp();
  }
}

/** A click's deeds count when its entries land. Those for the story go in a request of their own. */
function kept(job: Job, { type, action, data }: Write, stored: Source[]): Deed[] {
  if (type === "Actor" && action === "create")
    return remove(job.deeds, ({ copy, isForSequel }) => Boolean(copy ?? isForSequel)).map((deed) =>
      deed.isForSequel ? { ...deed, target: uuidOf(data[0]) } : deed,
    );
  if (type === "Setting") return remove(job.deeds, ({ target }) => target === STORY);
  const entries = data.flatMap(({ system }) => Object.entries<Source>(system?.log ?? {}));
  if (type !== "Actor" || action !== "update" || entries.length === 0) return [];
  // An update holds only what has changed, and a second wrap may have the credits of the first.
  const wrapped = stored.filter(({ _id }) => data.some((each) => each._id === _id && each.system?.credits));
  const pay = wrapped.flatMap(({ system }) => payIn(system.credits));
  const isWithheld = entries.some(([, entry]) => entry?.posted?.isWithheld);
  const deeds = remove(job.deeds, ({ target }) => target !== STORY)
    .filter(({ ifSent }) => !ifSent || entries.some(([id]) => id === ifSent))
    .filter(({ ifWithheld = isWithheld }) => ifWithheld === isWithheld);
  // An edit by hand makes up its own id.
  const named = (deed: Deed) => (deed.cause === BY_HAND ? { entry: entries.at(-1)![0], ...deed } : deed);
  return [...deeds.map(named), ...pay];
}
