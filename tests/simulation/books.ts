// The numbers, worked out a second time from the rulebook and from what crossed the wire.

import type { Source, WriteRequest } from "../host/common/protocol.ts";

export type Numbers = Record<string, number>;

export const RANGES: Record<string, [number, number]> = {
  harm: [0, 5],
  xp: [0, 4],
  ticks: [0, Infinity],
  starPower: [0, Infinity],
  improvements: [0, Infinity],
  camaraderie: [-3, 3],
};

/** From a stored `system` or a prepared one. */
export const numbersOf = (system: Source): Numbers =>
  Object.fromEntries(
    Object.keys(RANGES)
      .filter((name) => name in system)
      .map((name) => [name, system[name].value ?? system[name]]),
  );

function enter(numbers: Numbers, { op, span, counter, amount, whenFull }: Source): void {
  if (op === "end" && span === "movie") Object.assign(numbers, { harm: 0, ticks: 0 });
  if (op !== "add") return;
  const [least, most] = RANGES[counter];
  numbers[counter] = Math.max(least, numbers[counter] + amount);
  while (numbers.xp >= 5) [numbers.xp, numbers.improvements] = [numbers.xp - 5, numbers.improvements + 1];
  numbers[counter] = Math.min(most, numbers[counter]);
  if (whenFull === "wipe-ticks" && amount > 0 && numbers.harm === 5)
    Object.assign(numbers, { harm: 4, ticks: 0 });
}

function total(baseline: Numbers, entries: [string, Source][]): Numbers {
  const numbers = { ...baseline };
  const inOrder = entries.toSorted(([a, x], [b, y]) => (x.seq ?? 0) - (y.seq ?? 0) || (a < b ? -1 : 1));
  for (const [, { undone, changes = [] }] of inOrder)
    if (!undone) for (const each of changes) enter(numbers, each);
  return numbers;
}

interface Account {
  baseline: Numbers;
  open: Map<string, Source>;
  folded: [string, Source][];
}

export class Books {
  readonly #accounts = new Map<string, Account>();

  constructor(actors: Source[]) {
    for (const actor of actors) this.#open(actor);
  }

  #open({ _id, system }: Source): void {
    const open = new Map<string, Source>(Object.entries(structuredClone(system.log)));
    this.#accounts.set(`Actor.${_id}`, { baseline: numbersOf(system), open, folded: [] });
  }

  /** When the system folds entries away, these books fold them too, and ignore the totals that it sends. */
  record({ action, type, data }: WriteRequest): void {
    if (type !== "Actor") return;
    if (action === "create") return data.forEach((actor) => this.#open(actor));
    for (const { _id, system } of data) {
      const account = this.#accounts.get(`Actor.${_id}`)!;
      const closing: [string, Source][] = [];
      for (const [key, patch] of Object.entries<Source>(system?.log ?? {})) {
        const id = key.replace(/^-=/, "");
        const entry = account.open.get(id);
        if (id === key) account.open.set(id, { ...entry, ...patch });
        else if (account.open.delete(id)) closing.push([id, entry!]);
      }
      account.baseline = total(account.baseline, closing);
      account.folded.push(...closing);
    }
  }

  numbers(uuid: string): Numbers {
    const { baseline, open } = this.#accounts.get(uuid)!;
    return total(baseline, [...open]);
  }

  /** How many pieces of gear the open entries have handed out in this movie. */
  prizes(uuid: string): number {
    const live = [...this.#accounts.get(uuid)!.open.values()].filter(({ undone }) => !undone);
    return live.flatMap(({ changes = [] }) => changes).filter(({ op }) => op === "item").length;
  }

  get entries(): [string, string, Source][] {
    return [...this.#accounts].flatMap(([uuid, { open, folded }]) =>
      [...folded, ...open].map(([id, entry]): [string, string, Source] => [uuid, id, entry]),
    );
  }
}
