import { union } from "es-toolkit";
import * as v from "valibot";
import { cardSchema, followsDice, type CardAudience, type ShownCard } from "../../engine/cards/card.ts";
import { FORMAT } from "../../engine/format/version.ts";
import { actorAt, idOf } from "../document-calls.ts";
import { stamp } from "./fields.ts";
import { StoredModel } from "./stored.ts";

/** Why a card may only be read. Keys under `AMW.Doubt`. */
export type Doubt = "dice" | "noAuthor" | "notTheirs" | "copied" | "altered" | "notUpgraded" | "closed";

const messageSchema = () => ({ ...stamp(), card: new foundry.data.fields.ObjectField() });

function audienceOf(message: ChatMessage.Implementation): CardAudience {
  const { whisper, blind, author } = message;
  const writer = author && !blind ? [idOf(author)] : [];
  const seenBy = whisper.length > 0 ? union(whisper.map(String), writer) : [];
  return { message: idOf(message), seenBy, isBlind: blind && whisper.length > 0 };
}

export class CardModel extends StoredModel<ReturnType<typeof messageSchema>, ChatMessage.Implementation> {
  declare private parsed: { card: ShownCard | undefined } | undefined;

  static override defineSchema(): ReturnType<typeof messageSchema> {
    return messageSchema();
  }

  override prepareBaseData(): void {
    this.parsed = undefined;
  }

  /** Nothing, if what its author stored is not a card. */
  get content(): ShownCard | undefined {
    if (!this.parsed) {
      const result = v.safeParse(cardSchema, this._source.card);
      const isCard = result.success && this.format === FORMAT;
      this.parsed = { card: isCard ? { ...result.output, ...audienceOf(this.parent) } : undefined };
    }
    return this.parsed.card;
  }

  /**
   * Anyone can write a message, but only an owner can write to an actor. So a card is trusted if its actor's
   * ledger names this message, whoever owns that actor by now. Until then its author has to be an owner.
   */
  get doubt(): Doubt | null {
    const { content: card, parent: message } = this;
    if (card && !followsDice(card)) return "dice";
    const actor = actorAt(card?.actor);
    if (!card || !actor) return null;
    const posted = actor.model.ledger[card.key]?.posted;
    if (posted?.message === message.id) return null;
    if (!message.author) return "noAuthor";
    if (!actor.testUserPermission(message.author, "OWNER")) return "notTheirs";
    if (this.closedAs === "altered") return "altered";
    if (this.closedAs && !posted?.message)
      return foundry.utils.getProperty(actor, "system.unsaved") ? "notUpgraded" : "closed";
    // A player and the Director who call the same death at once post two cards with one key.
    return posted && !(posted.kind === "death" && card.kind === "death") ? "copied" : null;
  }

  /** The upgrade marks an old card "closed" or "altered", so that a click on it cannot give it a new entry. */
  get closedAs(): unknown {
    return this._source.card["closedAs"];
  }
}

/** By its type alone. What it holds may still be in doubt, or unreadable. */
export const isCardMessage = ({ type }: { readonly type: string }): boolean => type === "card";

/** The card that a message holds, unless there is a doubt about it. Whatever acts on a card gets it here. */
export const cardOf = ({ system }: ChatMessage.Implementation): ShownCard | undefined =>
  system instanceof CardModel && !system.doubt ? system.content : undefined;
