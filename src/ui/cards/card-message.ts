import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { CardModel } from "../../foundry/models/card.ts";
import { localize } from "../../foundry/text.ts";
import { currentWorld } from "../../foundry/world.ts";
import { gameAction } from "../game-interface.ts";
import { PLAY_ACTIONS } from "../play-actions.ts";
import type { Control } from "../windows/controls.ts";
import { handleKeys } from "../windows/focus.ts";
import { whileSaving } from "../windows/morph.ts";
import { watch } from "../windows/redraw.ts";
import { drawTemplate } from "../windows/templates.ts";
import { CARD_ACTIONS, CARD_EDITS } from "./card-actions.ts";
import { cardView, readOnlyView, type CardView } from "./card-view.ts";
import { repaint } from "./repaint.ts";

/** One drawn copy of a card: in the log, a pop-out or a notification. */
interface Copy {
  readonly message: ChatMessage.Implementation;
  readonly root: WeakRef<Element>;
  /** The view that it shows, so that an unchanged card costs no drawing. */
  shown: string;
  turn: number;
  /** Whether the user has opened a fold on it. */
  unfolded: boolean;
}

const DRAWN_AT_ONCE = 4;

/** Older cards seldom change, so they wait until the sheets have been drawn. */
const SHEETS_FIRST_MS = 100;

/** Those last posted or clicked come last, and are redrawn first. */
const copies = new Set<Copy>();
let outdated: Copy[] = [];
let nextBatch: ReturnType<typeof setTimeout> | undefined;

/** A card in doubt shows its words and the reason, and has no buttons. */
async function viewOf(
  { message: { system, author }, unfolded }: Copy,
  world: WorldSnapshot,
): Promise<CardView | { unreadable: true }> {
  if (!(system instanceof CardModel) || !system.content) return { unreadable: true };
  const { content: card, doubt } = system;
  if (!doubt) return cardView(card, world, unfolded);
  const slots = { author: author?.name ?? "", name: world.find(card.actor)?.name ?? "" };
  return readOnlyView(
    doubt === "dice" ? { ...card, roll: null } : card,
    localize(`AMW.Doubt.${doubt}`, slots),
  );
}

async function draw(copy: Copy, world: WorldSnapshot): Promise<void> {
  const root = copy.root.deref();
  if (!root || !game.messages.has(copy.message.id ?? "")) copies.delete(copy);
  const turn = ++copy.turn;
  const view = { message: copy.message.id, ...(await viewOf(copy, world)) };
  const shown = JSON.stringify(view);
  if (!root || shown === copy.shown) return;
  const sections = "sections" in view ? (view.sections ?? []).map(({ partial }) => partial) : [];
  const html = await drawTemplate("cards/card", view, sections);
  if (turn !== copy.turn) return;
  copy.shown = shown;
  repaint(root, html);
}

/** Bound to each copy, since listeners on the log would miss pop-outs. */
function listen(root: HTMLElement, copy: Copy): void {
  handleKeys(root);
  root.addEventListener("click", (event) => {
    if (copies.delete(copy)) copies.add(copy);
    const target = (event.target as Element).closest<HTMLElement>("button[data-action]");
    const name = target?.dataset["action"] ?? "";
    if (target) (CARD_ACTIONS[name] ?? PLAY_ACTIONS[name] ?? gameAction(name))?.(event, target);
  });
  const edit = async (control: Control): Promise<void> => {
    await whileSaving(control, () => CARD_EDITS[control.dataset["change"] ?? ""]?.(control));
    copy.shown = "";
    await draw(copy, currentWorld());
  };
  root.addEventListener("change", ({ target }) => void edit(target as Control));
  const unfold = (): void => void draw(Object.assign(copy, { unfolded: true }), currentWorld());
  root.addEventListener("toggle", unfold, { capture: true });
}

/** Copies that are drawn, and wait for Foundry to draw the message around them. */
const unplaced = new WeakMap<object, HTMLElement[]>();

export class CardMessage<out T extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<T> {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    // Foundry masks a roll that this user may not see, and we add nothing to it.
    if ((this.type as string) !== "card" || !this.isContentVisible) return super.renderHTML(...args);
    const root = document.createElement("div");
    const copy = {
      message: this as ChatMessage.Implementation,
      root: new WeakRef(root),
      shown: "",
      turn: 0,
      unfolded: false,
    };
    copies.add(copy);
    listen(root, copy);
    // A card that cannot be drawn now shows its stored text, and is tried again at the next redraw.
    await draw(copy, currentWorld()).catch(console.error);
    unplaced.set(this, [...(unplaced.get(this) ?? []), root]);
    return super.renderHTML(...args);
  }
}

/**
 * Puts the card in place of the message's stored text, which in format 1 is one paragraph. As the first
 * listener of `renderChatMessageHTML`, it lets modules see the card, and erases nothing that they add.
 */
export function placeCard(message: ChatMessage.Implementation, element: HTMLElement): void {
  const root = unplaced.get(message)?.shift();
  const content = element.querySelector(".message-content");
  if (!root || !content) return;
  const text = content.querySelector(":scope > .amw-card-text") ?? content.querySelector(":scope > p");
  content.insertBefore(root, text);
  if (text && !root.hasChildNodes()) root.append(text);
  else text?.remove();
}

/** Yields between batches, so that a long log never holds up the sheets or the next click. */
function drawOutdated(pause = 0): void {
  clearTimeout(nextBatch);
  const world = currentWorld();
  for (const copy of outdated.splice(-DRAWN_AT_ONCE)) void draw(copy, world);
  if (outdated.length > 0) nextBatch = setTimeout(() => drawOutdated(), pause);
}

/** A card shows what the ledgers say, so it is redrawn when they change, though the message does not. */
export function watchCards(): void {
  watch({
    subject: null,
    redraw() {
      outdated = [...copies];
      drawOutdated(SHEETS_FIRST_MS);
    },
  });
}
