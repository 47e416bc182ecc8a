// These measure the page, since markup can be right and still be covered, or out of sight. A player can run them.
import { PlainWindow } from "../foundry/applications.ts";
import { showMove } from "../foundry/commands/play.ts";
import { actorAt } from "../foundry/document-calls.ts";
import { gameDataOf } from "../foundry/game-data.ts";
import { inMode, messageModes } from "../foundry/message-modes.ts";
import { currentGame } from "../foundry/settings.ts";
import { SYSTEM_ID, templatePath } from "../foundry/system.ts";
import { repaint, scrollerOf } from "../ui/cards/repaint.ts";
import { withLiveRedraw, type TabsView } from "../ui/windows/base-window.ts";
import { eventually, found, same, type Checks } from "./check.ts";
import { aCharacter } from "./trial-documents.ts";

/** Asks for more width than any screen has, so it shows how far to the right a window of ours can reach. */
class ProbeWindow extends withLiveRedraw(PlainWindow) {
  static override DEFAULT_OPTIONS = {
    classes: ["amw"],
    window: { title: "AMW.SelfCheck.title" },
    position: { width: 9000, height: 200 },
  };

  static override PARTS = { body: { template: templatePath("self-check/probe") } };

  view(): TabsView {
    return this.tabsOf(["play", "history"]);
  }
}

async function onProbe(look: (element: HTMLElement) => Promise<void>): Promise<void> {
  const probe = new ProbeWindow();
  try {
    await probe.render({ force: true });
    await look(probe.element);
  } finally {
    await probe.close();
  }
}

function openSidebar(tab: string): void {
  ui.sidebar.changeTab(tab, "primary");
  if (!ui.sidebar.expanded) ui.sidebar.expand();
}

/** Whether a click at its middle would reach it. Windows that the user has left over the sidebar do not count. */
function canBeHit(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const topmost = document
    .elementsFromPoint(x + width / 2, y + height / 2)
    .find((each) => each.closest("#sidebar"));
  return element.contains(topmost ?? null);
}

function isEndInView(card: Element): boolean {
  const { bottom, height } = card.getBoundingClientRect();
  const log = scrollerOf(card)?.getBoundingClientRect();
  return (
    height > 0 && log !== undefined && bottom > log.top && bottom <= Math.min(log.bottom, innerHeight) + 1
  );
}

/** Which of Foundry's controls the strip lies on. */
function coveredByStrip(): string[] {
  const strip = found(document.querySelector("#amw-strip"), "strip").getBoundingClientRect();
  return ["#hotbar", "#players", "#sidebar", "#chat-message"].filter((selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    if (!box) return false;
    const width = Math.min(box.right, strip.right) - Math.max(box.left, strip.left);
    const height = Math.min(box.bottom, strip.bottom) - Math.max(box.top, strip.top);
    return width > 1 && height > 1;
  });
}

export const LAYOUT_CHECKS: Checks = {
  async "layout.buttons"() {
    openSidebar("actors");
    await ui.actors.render();
    const buttons = [...ui.actors.element.querySelectorAll(".amw-sidebar button")];
    found(buttons[0], "button");
    await eventually(
      () => buttons.filter((each) => !canBeHit(each)).map(({ textContent }) => textContent),
      [],
    );
    // If Foundry's header stretches our row, each button becomes many lines tall.
    const lines = buttons.map(
      (each) => each.clientHeight / Number.parseFloat(getComputedStyle(each).fontSize),
    );
    same(
      lines.filter((count) => count > 4),
      [],
    );
  },

  /** Off the chat tab, the chat box floats over the table. */
  async "layout.strip"() {
    for (const tab of ["actors", "chat"]) {
      openSidebar(tab);
      await eventually(() => ({ tab, covered: coveredByStrip() }), { tab, covered: [] });
    }
  },

  async "layout.window"() {
    openSidebar("chat");
    await onProbe(async (element) => {
      const sidebar = found(document.querySelector("#sidebar"), "sidebar");
      const overlap = (): number =>
        element.getBoundingClientRect().right - sidebar.getBoundingClientRect().left;
      await eventually(() => canBeHit(ui.chat.element), true);
      await eventually(() => ({ pixelsOverChat: Math.max(0, Math.round(overlap())) }), { pixelsOverChat: 0 });
    });
  },

  async "layout.tabs"() {
    await onProbe(async (element) => {
      found(element.querySelector<HTMLElement>("[data-tab=history]"), "tab").click();
      await eventually(() => element.querySelector<HTMLElement>("[data-open]")?.dataset["open"], "history");
    });
  },

  /** A card that only this user sees is posted from another tab, and then made taller than the log. */
  async "layout.card"() {
    const actor = await aCharacter();
    const { slug } = found(actor.snapshot.moves[0], "move");
    const [toSelf] = found(
      Object.entries(messageModes()).find(([, audience]) => audience === "self"),
      "mode",
    );
    openSidebar(game.settings.get(SYSTEM_ID, "showChat") ? "actors" : "chat");
    const message = found(await inMode(toSelf, () => showMove(actor, slug)), "card");
    try {
      const drawn = (): Element | null => ui.chat.element.querySelector(`[data-message="${message.id}"]`);
      await eventually(() => drawn() !== null, true);
      const root = found(drawn()?.parentElement, "root");
      await eventually(() => ({ inView: isEndInView(root) }), { inView: true });
      repaint(root, `${root.innerHTML}<div style="height: 100vh"></div>`);
      same({ followed: isEndInView(root) }, { followed: true });
    } finally {
      await message.delete();
    }
  },
};

/** Only a table that has a Movie, and still looks at Foundry's empty welcome scene, can show this. */
export function stageChecks(): Checks {
  const scene = game.scenes.current;
  const hasMovie = actorAt(gameDataOf(currentGame()).currentProduction()) !== undefined;
  const isWelcome = scene?.id === "NUEDEFAULTSCENE0" && scene.tokens.size === 0;
  if (!isWelcome || !hasMovie || !game.settings.get(SYSTEM_ID, "showStage")) return {};
  return {
    "layout.stage"() {
      const stage = found(document.querySelector<HTMLElement>("#amw-stage"), "stage");
      // The page reports only elements that take clicks.
      stage.style.pointerEvents = "auto";
      const layers = document.elementsFromPoint(innerWidth / 2, innerHeight / 2);
      stage.style.pointerEvents = "";
      same(
        { topmost: layers.find((each) => each.matches("#amw-stage, #board"))?.id },
        { topmost: "amw-stage" },
      );
    },
  };
}
