import { button, element, select } from "../applications/dom.js";
import { track } from "../core/activity.js";
import { fault } from "../core/faults.js";
import { saveDataToFile } from "../core/objects.js";
import { documentClassOf, game, isV14, ui } from "../core/state.js";
import { Roll } from "../core/dice.js";
import { MESSAGE_MODES, ROLL_MODES } from "../documents/chat-message.js";
import { renderCounts } from "../applications/application.js";
import { Panel, PlainWindow } from "./panel.js";

const MESSAGES_DRAWN = 100;
const NOTICE_MILLISECONDS = 5000;
const AUDIENCES = { public: "Public", gm: "Private to GM", blind: "Blind", self: "Self" };
const modeSetting = () => (isV14() ? "messageMode" : "rollMode");

/**
 * One copy of the log. Cards are drawn one at a time, so that they keep their order. A log that is at its end
 * follows a new card, but not one that grows afterwards.
 */
class MessageList {
  #log = element("ol", { class: "chat-log themed theme-light" });
  element = element(
    "div",
    { class: "chat-scroll", tabindex: "0", role: "group", "aria-label": "Chat log" },
    this.#log,
  );
  #turn = Promise.resolve();

  constructor(messages = game.messages.contents.slice(-MESSAGES_DRAWN)) {
    for (const message of messages) void this.show(message, true);
  }

  show(message, mayAppend) {
    this.#turn = track(this.#turn.then(() => this.#draw(message, mayAppend)).catch(fault));
    return this.#turn;
  }

  async #draw(message, mayAppend) {
    const previous = this.#log.querySelector(`:scope > [data-message-id="${message.id}"]`);
    if (!game.messages.has(message.id) || !message.visible) return previous?.remove();
    if (!previous && !mayAppend) return;
    const card = await message.renderHTML();
    renderCounts.ChatMessage = (renderCounts.ChatMessage ?? 0) + 1;
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    if (previous) previous.replaceWith(card);
    else this.#log.append(card);
    if (scrollHeight - scrollTop - clientHeight < 2) this.element.scrollTop = this.element.scrollHeight;
  }
}

class ChatPopout extends PlainWindow {
  static DEFAULT_OPTIONS = {
    classes: ["chat-popout"],
    window: { title: "Chat" },
    position: { width: 300, height: 600 },
  };

  async _renderHTML() {
    this.list ??= new MessageList(this.options.messages);
    this.options.lists.set(this.list, !this.options.messages);
    return [this.list.element];
  }

  _onClickAction() {}

  _onClose() {
    this.options.lists.delete(this.list);
  }
}

async function post(text) {
  const ChatMessage = documentClassOf("ChatMessage");
  const speaker = ChatMessage.getSpeaker();
  const formula = text.match(/^\/r(?:oll)? (.+)/)?.[1];
  const rollData = ChatMessage.getSpeakerActor(speaker)?.getRollData();
  await (formula
    ? new Roll(formula, rollData).toMessage({ speaker })
    : ChatMessage.create({ speaker, content: text }));
}

function exportLog() {
  const entries = game.messages.map((message) => message.export());
  saveDataToFile(entries.join("\n---\n"), "text/plain", "chat-log.txt");
}

const isLogInView = () => ui.sidebar.expanded && ui.sidebar.tabGroups.primary === "chat";

export class ChatLog extends Panel {
  static DEFAULT_OPTIONS = { id: "chat", classes: ["sidebar-tab", "chat-sidebar"] };

  #main = new MessageList([]);
  /** Beside the sidebar. It is there, and as wide, even while it is empty. */
  #floating = element("div", { id: "chat-notifications" });
  #chatBox;
  #notice;
  /** Each copy, and whether new messages join it. */
  #lists = new Map([[this.#main, true]]);

  /** Unless the log is in view, a new card also floats beside the sidebar for five seconds. */
  async postOne(message) {
    if (!isLogInView()) {
      const notice = this.notify(message);
      setTimeout(() => this.#dismiss(notice), NOTICE_MILLISECONDS);
    }
    await Promise.all([...this.#lists].map(([list, isLive]) => list.show(message, isLive)));
  }

  async updateMessage(message) {
    await Promise.all([...this.#lists.keys()].map((list) => list.show(message, false)));
  }

  /** While the log is out of sight, the chat box lies on the table, under the floating cards. */
  placeChatBox() {
    const home = isLogInView() ? this.element?.querySelector(".chat-controls") : this.#floating;
    if (this.#chatBox && this.#chatBox.parentElement !== home) home?.append(this.#chatBox);
  }

  async scrollBottom() {
    if (!this.element) throw new Error("The chat log is not drawn yet");
    this.#main.element.scrollTop = this.#main.element.scrollHeight;
  }

  /** The whole log, or one card in a window of its own. */
  renderPopout(message) {
    const only = message ? { id: `chat-popout-${message.id}`, messages: [message] } : { id: "chat-popout" };
    return new ChatPopout({ ...only, lists: this.#lists }).render({ force: true });
  }

  /** Draws the floating copy. Called by a test, it stays until the next one replaces it. */
  notify(message) {
    this.#dismiss(this.#notice);
    this.#notice = new MessageList([message]);
    this.#lists.set(this.#notice, false);
    this.#floating.prepend(this.#notice.element);
    return this.#notice;
  }

  #dismiss(notice) {
    this.#lists.delete(notice);
    notice?.element.remove();
  }

  showMode() {
    this.element.querySelector("#roll-mode").value = game.settings.get("core", modeSetting());
  }

  async _renderHTML() {
    const modes = Object.entries(isV14() ? MESSAGE_MODES : ROLL_MODES);
    const labels = Object.fromEntries(
      modes.map(([mode, audience]) => [mode, mode === "ic" ? "In character" : AUDIENCES[audience]]),
    );
    const onchange = ({ target }) => void game.settings.set("core", modeSetting(), target.value);
    const onkeydown = ({ key, target }) => {
      if (key !== "Enter" || !target.value) return;
      void post(target.value);
      target.value = "";
    };
    const controls = element(
      "div",
      { class: "chat-controls" },
      select(
        { id: "roll-mode", "aria-label": "Roll mode", onchange },
        labels,
        game.settings.get("core", modeSetting()),
      ),
      button("Pop out chat", () => void this.renderPopout()),
      game.user.isGM && button("Export chat", exportLog),
    );
    this.#chatBox ??= element("input", {
      id: "chat-message",
      type: "text",
      "aria-label": "Chat message",
      onkeydown,
    });
    return [this.#main.element, controls];
  }

  async _onFirstRender() {
    document.getElementById("chat-notifications").replaceWith(this.#floating);
    for (const message of game.messages.contents.slice(-MESSAGES_DRAWN)) void this.#main.show(message, true);
  }

  async _onRender() {
    this.placeChatBox();
  }
}
