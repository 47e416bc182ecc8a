// The drawn copies of the cards: drawing one, its buttons, and keeping all of them up to date.

import { once } from "es-toolkit";
import { readCard } from "../../engine/cards/read.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { CardModel } from "../../foundry/models/card.ts";
import { localize } from "../../foundry/text.ts";
import { currentWorld } from "../../foundry/world.ts";
import { pressShared } from "../load-play.ts";
import type { Control } from "../windows/controls.ts";
import { handleKeys } from "../windows/keys.ts";
import { whileSaving } from "../windows/morph.ts";
import { watch } from "../windows/redraw.ts";
import { drawTemplate } from "../windows/templates.ts";
import { restOf, type IsUnchanged } from "./at-rest.ts";
import { CARD_EDITS } from "./card-actions.ts";
import { cardView } from "./card-view.ts";
import type { Fold } from "./fold.ts";
import { noticeView, type CardView } from "./read-only-view.ts";
import { repaint } from "./repaint.ts";

/** One drawn copy of a card: in the log, a pop-out or a notification. */
interface Copy {
  readonly message: ChatMessage.Implementation;
  readonly root: WeakRef<Element>;
  /** The view that it shows, so that an unchanged card costs no drawing. */
  shown: string;
  /** Set while the card is at rest, so that most writes cost it nothing. */
  isUnchanged: IsUnchanged | undefined;
  /** Counts its drawings, so that a slow one does not overwrite a later one. */
  turn: number;
  fold: Fold;
  isInUse: boolean;
}

const DRAWN_AT_ONCE = 4;

/** Older cards seldom change, so they wait until the sheets have been drawn. */
const SHEETS_FIRST_MS = 100;

/** Those last posted or clicked come last, and are redrawn first. */
const copies = new Set<Copy>();
let outdated: Copy[] = [];
let nextBatch: ReturnType<typeof setTimeout> | undefined;

/** A move's text that was shown to the table is not something that its actor did. */
const latestCardOf = (actor: string): ChatMessage.Implementation | undefined =>
  game.messages.contents.findLast((message) => {
    const { system } = message;
    const isTheirs = system instanceof CardModel && system.content?.actor === actor;
    return isTheirs && system.content?.kind !== "text" && message.isContentVisible && !system.doubt;
  });

/** A card in doubt shows its words and the reason, and has no buttons. */
async function viewOf(
  { message, fold, isInUse }: Copy,
  world: WorldSnapshot,
): Promise<{ view: CardView | { unreadable: true }; isUnchanged?: IsUnchanged | undefined }> {
  const { system, author } = message;
  if (!(system instanceof CardModel) || !system.content) return { view: { unreadable: true } };
  const { content: card, doubt } = system;
  const viewing = {
    fold,
    isInUse,
    isLatest: latestCardOf(card.actor) === message,
    sender: message.speaker.alias ?? "",
  };
  const name = world.find(card.actor)?.name ?? "";
  const state = doubt ? undefined : readCard(card, world);
  if (state) return { isUnchanged: restOf(state, viewing), view: await cardView(state, viewing) };
  const notice = doubt
    ? localize(`AMW.Doubt.${doubt}`, { author: author?.name ?? "", name })
    : localize("AMW.Card.actorGone", { name: card.actorName });
  return { view: noticeView(doubt === "dice" ? { ...card, roll: null } : card, notice, viewing) };
}

async function draw(copy: Copy, world: WorldSnapshot): Promise<void> {
  const root = copy.root.deref();
  const turn = ++copy.turn;
  // Any write that lands while it is being drawn must redraw it.
  copy.isUnchanged = undefined;
  if (!root) return;
  const { view, isUnchanged } = await viewOf(copy, world);
  const shown = JSON.stringify(view);

  const html =
    shown !== copy.shown && (await drawTemplate("cards/card", { message: copy.message.id, ...view }));
  if (turn !== copy.turn) return;
  if (html) repaint(root, html);
  Object.assign(copy, { shown, isUnchanged });
}

/** Bound to each copy, since listeners on the log would miss pop-outs. */
function listen(root: HTMLElement, copy: Copy): void {
  handleKeys(root);
  const show = (wish: Partial<Pick<Copy, "fold" | "isInUse">>): void =>
    void draw(Object.assign(copy, wish), currentWorld());
  root.addEventListener("click", (event) => {
    if (copies.delete(copy)) copies.add(copy);
    const target = (event.target as Element).closest<HTMLElement>("button[data-action]");
    const name = target?.dataset["action"] ?? "";
    const isOn = target?.ariaExpanded === "true";
    if (name === "adjustCard") show({ fold: isOn ? "auto" : "adjusting" });
    else if (name === "foldCard") show({ fold: isOn ? "folded" : "open" });
    else if (target) pressShared(event, target);
  });
  const edit = async (control: Control): Promise<void> => {
    await whileSaving(control, () => CARD_EDITS[control.dataset["change"] ?? ""]?.(control));
    copy.shown = "";
    await draw(copy, currentWorld());
  };
  root.addEventListener("change", ({ target }) => void edit(target as Control));
  root.addEventListener("toggle", () => show({ isInUse: true }), { capture: true });
  // The next card must not take away a field that is being filled in.
  root.addEventListener("input", () => Object.assign(copy, { isInUse: true }));
}

/** Foundry says nothing when it drops a notification or closes a pop-out. */
const abandoned = new FinalizationRegistry<Copy>((copy) => copies.delete(copy));

/**
 * Yields between batches, so that a long log never holds up the sheets or the next click. They share one reading of
 * the world, since any write starts them again.
 */
function drawOutdated(world: WorldSnapshot, pause = 0): void {
  clearTimeout(nextBatch);
  for (const copy of outdated.splice(-DRAWN_AT_ONCE)) if (copies.has(copy)) void draw(copy, world);
  if (outdated.length > 0) nextBatch = setTimeout(() => drawOutdated(world), pause);
}

/** A card shows what the ledgers say, so it is redrawn when they change, though the message does not. */
const watchCards = once(() => {
  Hooks.on("deleteChatMessage", (message: ChatMessage.Implementation) => {
    for (const copy of copies) if (copy.message.id === message.id) copies.delete(copy);
  });
  watch({
    subject: null,
    redraw() {
      const world = currentWorld();
      outdated = [...copies].filter((copy) => !copy.isUnchanged?.(world));
      drawOutdated(world, SHEETS_FIRST_MS);
    },
  });
});

/** Draws a card into `root`, and keeps it up to date for as long as that is in use. */
export async function drawCopy(message: ChatMessage.Implementation, root: HTMLElement): Promise<void> {
  watchCards();
  const copy: Copy = {
    message,
    root: new WeakRef(root),
    shown: "",
    isUnchanged: undefined,
    turn: 0,
    fold: "auto",
    isInUse: false,
  };
  copies.add(copy);
  abandoned.register(root, copy);
  listen(root, copy);
  await draw(copy, currentWorld());
}
