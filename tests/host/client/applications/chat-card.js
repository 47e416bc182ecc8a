import { Hooks } from "../core/hooks.js";
import { escapeHTML } from "../core/objects.js";
import { game } from "../core/state.js";
import { button, element, parseHTML } from "./dom.js";
import { TextEditor } from "./text-editor.js";

function drawRoll({ formula, total }) {
  return `<div class="dice-roll"><span class="dice-formula">${escapeHTML(formula)}</span> = <b class="dice-total">${total}</b></div>`;
}

async function contentOf(message) {
  if (!message.isContentVisible) return drawRoll({ formula: "???", total: "?" });
  return (await TextEditor.enrichHTML(message.content)) || message.rolls.map(drawRoll).join("");
}

export async function drawMessage(message) {
  const { whisper, blind, flavor, isContentVisible } = message;
  const classes = ["chat-message", "message", whisper.length > 0 && "whisper", blind && "blind"];
  const names = whisper.map((id) => game.users.get(id)?.name).join(", ");
  const remove = { class: "message-delete", "aria-label": "Delete message" };
  const header = element(
    "header",
    { class: "message-header" },
    element("h4", { class: "message-sender" }, isContentVisible ? message.alias : message.author?.name),
    game.user.isGM && button("×", () => void message.delete(), remove),
    names && element("span", { class: "whisper-to" }, `To: ${names}`),
    element("span", { class: "flavor-text", html: isContentVisible ? flavor : "Rolled privately" }),
  );
  const content = element("div", { class: "message-content", html: await contentOf(message) });
  const card = element(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    header,
    content,
  );
  Hooks.callAll("renderChatMessageHTML", message, card, { message: message.toObject() });
  return card;
}

/** What "Export chat" writes: the stored content's text and the dice. No flavor, and nothing that a system draws. */
export function exportMessage({ alias, content, rolls }) {
  const lines = parseHTML(content).textContent.split("\n");
  const dice = rolls.map(({ formula, total }) => `${formula} = ${total}`);
  return [alias, ...lines.map((line) => line.trim()).filter(Boolean), ...dice].join("\n");
}
