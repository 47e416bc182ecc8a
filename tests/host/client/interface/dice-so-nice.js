import { Hooks } from "../core/hooks.js";
import { game } from "../core/state.js";

const tumbling = new Set();
const copiesOf = (message) => document.querySelectorAll(`.chat-message[data-message-id="${message.id}"]`);

function animate(message) {
  if (!message.isRoll || !message.isContentVisible) return;
  diceSoNice.thrown.push(message.rolls.flatMap(({ dice }) => dice.flatMap(facesOf)));
  message._dice3danimating = true;
  tumbling.add(message);
}

const facesOf = ({ results }) => results.map(({ result }) => result);

/** What a system can see of the Dice So Nice module. Its dice tumble until a test lands them. */
export const diceSoNice = {
  /** The faces of each animation on this page. */
  thrown: [],
  colorsets: [],

  /** A module that is switched off is listed, and does nothing. */
  install({ active }) {
    game.modules.set("dice-so-nice", { id: "dice-so-nice", active });
    if (!active) return;
    game.dice3d = {
      showForRoll: async ({ dice }) => diceSoNice.thrown.push(dice.flatMap(facesOf)) > 0,
      addColorset: (colorset, mode) => void diceSoNice.colorsets.push({ ...colorset, mode }),
    };
    Hooks.callAll("diceSoNiceReady", game.dice3d);
    Hooks.on("createChatMessage", animate);
    Hooks.on("renderChatMessageHTML", (message, card) => {
      if (tumbling.has(message)) card.style.display = "none";
    });
  },

  land() {
    for (const message of tumbling) {
      tumbling.delete(message);
      delete message._dice3danimating;
      for (const card of copiesOf(message)) card.style.display = "";
      Hooks.callAll("diceSoNiceRollComplete", message.id);
    }
  },
};
