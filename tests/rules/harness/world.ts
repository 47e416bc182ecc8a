import { groupBy, memoize } from "es-toolkit";
import { writesBeforeDeleting } from "../../../src/engine/offers/dismiss.ts";
import { DEFAULT_HOUSE_RULES, type HouseRules } from "../../../src/engine/house-rules.ts";
import { isLive, rowsOf, type Grant, type Write } from "../../../src/engine/ledger/entries.ts";
import { patched, patchFor } from "../../../src/engine/ledger/patch.ts";
import { baselineState, replay } from "../../../src/engine/ledger/replay.ts";
import { dateIn } from "../../../src/engine/ledger/scenes.ts";
import { isRefusal, type Refusal } from "../../../src/engine/refusal.ts";
import { memberSnapshot, membersOf, toStoredWrites } from "../../../src/engine/set/members.ts";
import {
  currentState,
  isMoveActive,
  lastsInto,
  type ActorSnapshot,
  type WorldSnapshot,
} from "../../../src/engine/snapshots.ts";
import { withShortfallsCleared } from "../../../src/engine/undo/shortfalls.ts";
import { gameOfActorType } from "../../../src/games/definitions.ts";
import { THE_REAL_THING } from "../../../src/games/real-thing/definition.ts";

export type Item = Grant & { readonly movieIndex: number | null; readonly entryId?: string };

/** What Foundry would store of an actor. */
export type Sheet = Omit<ActorSnapshot, "owned" | "cast" | "state" | "moves" | "gear"> & {
  readonly items: readonly Item[];
};

export const blankSheet = (name: string, kind: string, game = gameOfActorType(kind)): Sheet => ({
  game,
  side: game.actorTypes[kind] ?? "production",
  production: game === THE_REAL_THING ? "story" : "movie",
  isFinished: false,
  isAnothersToPlay: false,
  storedIn: null,
  roleName: "",
  uuid: name,
  name,
  kind,
  ledger: {},
  baseline: baselineState(),
  baseStats: {},
  outsideChanges: [],
  primaryStat: null,
  highlight: null,
  castAsLead: false,
  inHand: "",
  tracks: {},
  armor: 0,
  attack: null,
  items: [],
});

/** A refusal is thrown under its code, so a test cannot pass over one by accident. */
export function unrefused<T>(result: T | Refusal): T {
  if (isRefusal(result)) throw new Error(result.refused);
  return result;
}

/** Stands where Foundry's database does: it keeps sheets and lands writes, and decides nothing. */
export class World {
  sheets = new Map<string, Sheet>();
  rules: HouseRules = DEFAULT_HOUSE_RULES;
  /** The actor of the player who is clicking, or `null` for the Director. */
  user: string | null = null;
  private keys = 0;

  nextKey(): string {
    return `card${String(++this.keys).padStart(12, "0")}`;
  }

  /** Someone on the Movie's set who has no sheet. */
  private member(uuid: string): ActorSnapshot | undefined {
    const member =
      this.sheets.has("movie") &&
      membersOf(this.sheet("movie")).find((each) => !each.actor && each.uuid === uuid);
    return member
      ? memberSnapshot(member, this.character("movie"), "extra", (other) => this.character(other))
      : undefined;
  }

  character(uuid: string): ActorSnapshot {
    const member = !this.sheets.has(uuid) && this.member(uuid);
    if (member) return member;
    const { items, ...sheet } = this.sheet(uuid);
    const state =
      sheet.side === "production"
        ? replay(sheet.baseline, rowsOf(sheet.ledger))
        : currentState(
            sheet,
            memoize((other) => (this.sheets.has(other) ? this.character(other) : undefined)),
          );
    const kept = items.filter(({ entryId }) => !entryId || isLive(sheet.ledger[entryId]));
    return {
      ...sheet,
      state,
      cast: [...this.sheets.values()]
        .filter(({ side, production }) => side === "player" && production === uuid)
        .map((each) => each.uuid),
      owned: this.user === null || this.user === uuid || sheet.kind === "movie",
      moves: kept.flatMap((item) => (item.type === "move" && isMoveActive(item, state) ? item.content : [])),
      gear: kept.flatMap((item) =>
        item.type === "gear" && lastsInto(item.movieIndex, state)
          ? { ...item.content, id: item.content.slug }
          : [],
      ),
    };
  }

  get table(): WorldSnapshot {
    const { sheets, user } = this;
    const frozen = Object.assign(new World(), { sheets: new Map(sheets), user });
    return {
      rules: this.rules,
      userId: user ?? "director",
      isDirector: user === null,
      find: memoize((uuid) => (frozen.sheets.has(uuid) ? frozen.character(uuid) : frozen.member(uuid))),
      cardHolders: () => [...frozen.sheets.keys()],
      postedAt: (message) => Number(message.replace("card", "")),
    };
  }

  sheet(uuid: string): Sheet {
    const sheet = this.sheets.get(uuid);
    if (!sheet) throw new Error(`There is no ${uuid}`);
    return sheet;
  }

  edit(uuid: string, changes: Partial<Sheet>): void {
    this.sheets.set(uuid, { ...this.sheet(uuid), ...changes });
  }

  /** Numbers the writes as their sender sees the world now. They arrive when the result is called. */
  send(decision: readonly Write[] | Refusal): () => void {
    const all = withShortfallsCleared(unrefused(decision), this.table);
    const requests = Object.entries(groupBy(toStoredWrites(all, this.table.find), ({ uuid }) => uuid)).map(
      ([uuid, writes]) => {
        const { owned, ledger, state, production } = this.character(uuid);
        if (!owned) throw new Error(`${this.user} wrote to ${uuid}`);
        const items = writes.flatMap(({ id, grants = [] }) =>
          grants.map((grant): Item => ({
            ...grant,
            entryId: id,
            movieIndex: grant.lapses ? state.movieIndex : null,
          })),
        );
        return { uuid, items, patch: patchFor(ledger, writes, dateIn(production, this.table.find)) };
      },
    );
    return () => {
      for (const { uuid, items, patch } of requests) {
        const sheet = this.sheet(uuid);
        const others = sheet.items.filter(({ entryId }) => !items.some((item) => item.entryId === entryId));
        this.edit(uuid, { ledger: patched(sheet.ledger, patch), items: [...others, ...items] });
      }
    };
  }

  commit(decision: readonly Write[] | Refusal): void {
    this.send(decision)();
  }

  remove({ uuid }: { uuid: string }): void {
    this.commit(writesBeforeDeleting(this.character(uuid), this.table));
    this.sheets.delete(uuid);
  }

  /** Acts as the player of this actor, who owns nothing else but the Movie. */
  as<T>({ uuid }: { uuid: string }, act: () => T): T {
    const before = this.user;
    this.user = uuid;
    try {
      return act();
    } finally {
      this.user = before;
    }
  }

  /** Plays something out to see its result, and then puts everything back. */
  suppose<T>(act: () => T): T {
    const before = new Map(this.sheets);
    try {
      return act();
    } finally {
      this.sheets = before;
    }
  }
}
