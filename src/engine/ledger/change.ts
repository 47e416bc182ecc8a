import type { Counter, Duration, Stat } from "../schema/constants.ts";
import type { EffectOf, LastingEffect } from "../schema/effect.ts";

/** A change carries all that its rule needs, so that replaying it later gives the same result. */
export type Change =
  | Addition
  | Gain
  /** Uses up the ongoing effect with this id. */
  | { readonly op: "spend"; readonly id: string }
  | { readonly op: "toggle"; readonly id: string; readonly on: boolean }
  /** Earns holds, up to the move's cap, or spends them if `amount` is negative. */
  | { readonly op: "hold"; readonly move: string; readonly amount: number; readonly lasts: Duration }
  /** Gives holds by counting fewer as spent, so the move's cap does not limit it. */
  | { readonly op: "regain"; readonly move: string; readonly amount: number; readonly lasts?: Duration }
  /** Notes that a move or a hold's option, which may be used once in this time, has been. */
  | { readonly op: "use"; readonly key: string; readonly duration: Duration }
  | { readonly op: "exhaust"; readonly move: string }
  | { readonly op: "raise"; readonly stat: Stat }
  /** Only names, for the history, an item that the entry brought. */
  | { readonly op: "item"; readonly name: string }
  | { readonly op: "open-death" | "spare" | "die" | "revive" }
  /** On a Movie: a star died in it and has since left the cast. */
  | { readonly op: "mourn" }
  | Debt
  /** On a Movie or a story: the scene with this number ends, and with it the evening or the story. */
  | { readonly op: "cut"; readonly scene: number; readonly duration: Duration }
  /** Ends, for one actor, all that lasts this long. */
  | { readonly op: "end"; readonly duration: Duration };

/** On a Movie: something that the Director now owes the story. */
export interface Debt extends Pick<EffectOf<"owe">, "text" | "payoff"> {
  readonly op: "owe";
  /** The slug of the move that promised it. */
  readonly move: string;
  /** The key of that move's card, in the ledger of the actor that the entry is `from`. */
  readonly card: string;
  /** Ways of telling that it has been paid off. */
  readonly sentences?: readonly string[];
}

export interface Addition {
  readonly op: "add";
  readonly counter: Counter;
  readonly amount: number;
  /** The length of a track. */
  readonly max?: number;
  /** What filling the harm track does. */
  readonly whenFull?: "wipe-ticks" | "open-death";
  /** XP beyond an improvement is lost. */
  readonly noCarry?: boolean;
  /** The id of an evening that it is the pay for. Only the first such pay counts. */
  readonly paysFor?: string;
}

export interface Gain {
  readonly op: "gain";
  readonly source: string;
  readonly effect: LastingEffect;
  readonly against: string;
  /**
   * A pick that is undone and made again gives its effect the same id as before. So a forward that has been
   * spent stays spent. Without this, the id follows from the entry's.
   */
  readonly id?: string;
  readonly protects?: string;
}

/** Ends an actor's movie or story, and with it all that they had for that long. */
export const END_OF_MOVIE: Change = { op: "end", duration: "movie" };

/** A lasting effect that an actor holds, with the name of what gave it. */
export interface OngoingEffect {
  readonly id: string;
  readonly source: string;
  readonly effect: LastingEffect;
  /** The foe of a tied effect. */
  readonly against: string;
  /** The key of the card that gave it, if one did. */
  readonly card?: string;
  /** The uuid of a castmate, if its holder is to take their next hit. It then guards nobody. */
  readonly protects?: string;
}

export type OngoingEffectOf<K extends LastingEffect["kind"]> = Omit<OngoingEffect, "effect"> & {
  readonly effect: EffectOf<K>;
};
