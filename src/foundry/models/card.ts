import * as v from "valibot";
import { cardSchema, type Card } from "../../engine/cards/card.ts";
import { followsDice, isSealed } from "../../engine/cards/trust.ts";
import { FORMAT } from "../../engine/format/version.ts";
import { actorAt } from "../document-calls.ts";
import { stamp } from "./fields.ts";
import { StoredModel } from "./stored.ts";

/** Why a card may only be read. Keys under `AMW.Doubt`. */
export type Doubt = "dice" | "noAuthor" | "notTheirs" | "altered";

const messageSchema = () => ({ ...stamp(), card: new foundry.data.fields.ObjectField() });

export class CardModel extends StoredModel<ReturnType<typeof messageSchema>, ChatMessage.Implementation> {
  declare private parsed: { card: Card | undefined } | undefined;
  declare private sealed: boolean | undefined;

  static override defineSchema(): ReturnType<typeof messageSchema> {
    return messageSchema();
  }

  override prepareBaseData(): void {
    this.parsed = undefined;
    this.sealed = undefined;
  }

  /** Nothing, if what its author stored is not a card. */
  get content(): Card | undefined {
    if (!this.parsed) {
      const result = v.safeParse(cardSchema, this._source.card);
      const isPrivate = this.parent.whisper.length > 0;
      this.parsed = {
        card: result.success && this.format === FORMAT ? { ...result.output, isPrivate } : undefined,
      };
    }
    return this.parsed.card;
  }

  /** The server vouches for a message's author, and for nothing else on it. */
  get doubt(): Doubt | null {
    const { content: card, parent: message } = this;
    if (card && !followsDice(card)) return "dice";
    const actor = actorAt(card?.actor);
    if (!actor || message.author?.isGM) return null;
    if (!message.author) return "noAuthor";
    if (!actor.testUserPermission(message.author, "OWNER")) return "notTheirs";
    this.sealed ??= isSealed(this._source.card);
    return this.sealed ? null : "altered";
  }
}

/** The card that a message holds, unless there is a doubt about it. Whatever acts on a card gets it here. */
export const cardOf = ({ system }: ChatMessage.Implementation): Card | undefined =>
  system instanceof CardModel && !system.doubt ? system.content : undefined;

let lastSearch = { key: "", found: [] as readonly ChatMessage.Implementation[] };

/** The messages that claim a card of this Movie, or of none. The log is searched again only once it has changed. */
export function cardsFrom(movie: string): readonly ChatMessage.Implementation[] {
  const log = game.messages.contents;
  const key = `${movie} ${log.length} ${log.at(-1)?.id}`;
  if (key !== lastSearch.key) {
    const found = log.filter(({ system }) => system instanceof CardModel && system.card["movie"] === movie);
    lastSearch = { key, found };
  }
  return lastSearch.found;
}
