import { getProperty } from "../../common/changes.ts";
import { button, dropTarget, element, select } from "../applications/dom.js";
import { Hooks } from "../core/hooks.js";
import { notifications } from "../core/notifications.js";
import { documentClassOf, game } from "../core/state.js";
import { placeToken } from "../documents/scene.js";
import { HOTBAR_SLOTS } from "../documents/user.js";
import { fromUuid } from "../documents/uuid.js";
import { Panel } from "./panel.js";

export class Hotbar extends Panel {
  static DEFAULT_OPTIONS = { id: "hotbar" };

  async _renderHTML() {
    return HOTBAR_SLOTS.map((slot) => {
      const macro = game.macros.get(game.user.hotbar[slot]);
      const attributes = {
        "data-slot": slot,
        title: macro?.name,
        ...dropTarget((data) => this.#accept(data, slot)),
      };
      return button(macro?.name ?? String(slot), () => void macro?.execute(), attributes);
    });
  }

  async #accept(data, slot) {
    if (!Hooks.call("hotbarDrop", this, data, slot)) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid("${dropped.uuid}")).sheet.render({ force: true });`;
    const opener = { name: `Display ${dropped.name}`, type: "script", command };
    const isOwnMacro = data.type === "Macro" && !dropped.pack;
    const macro = isOwnMacro
      ? dropped
      : await documentClassOf("Macro").create(data.type === "Macro" ? dropped : opener);
    await game.user.assignHotbarMacro(macro, slot);
  }
}

/** As on the token HUD: `3` sets the bar, and `+1` or `-1` changes it. */
function drawBar({ actor, bar1, name }) {
  const current = actor?.isOwner ? getProperty(actor.system, bar1?.attribute) : undefined;
  if (current === undefined) return null;
  const isBar = typeof current === "object";
  const onchange = ({ target: { value } }) =>
    void actor.modifyTokenAttribute(bar1.attribute, Number(value), /^[+-]/.test(value), isBar);
  const value = isBar ? current.value : current;
  return element("input", { type: "text", name: "bar1", "aria-label": `Bar of ${name}`, value, onchange });
}

function drawToken(token) {
  const { object, actor } = token;
  const target = () => object.setTarget(!object.isTargeted, { releaseOthers: false });
  return element(
    "li",
    { class: "token", "data-token-id": token.id },
    button(token.name, () => object.control(), {
      "aria-pressed": String(object.controlled),
      "data-token": "select",
    }),
    button("Target", target, { "aria-pressed": String(object.isTargeted), "data-token": "target" }),
    actor?.visible &&
      button("Open", () => void actor.sheet.render({ force: true }), { "data-token": "open" }),
    drawBar(token),
    [...(actor?.statuses ?? [])].map((status) => element("span", { "data-status": status }, status)),
  );
}

/** The tokens of the viewed scene, as a list. `#board` is its canvas: a plain sheet over the whole page. */
export class SceneStrip extends Panel {
  static DEFAULT_OPTIONS = { id: "scene" };

  async _renderHTML() {
    const { viewed } = game.scenes;
    document.getElementById("board").hidden = !viewed || game.settings.get("core", "noCanvas");
    const names = Object.fromEntries(game.scenes.map(({ id, name }) => [id, name]));
    const onchange = ({ target }) => void game.scenes.get(target.value).view();
    return [
      game.scenes.size > 1 && select({ "aria-label": "Viewed scene", onchange }, names, viewed?.id),
      viewed?.tokens.size > 0
        ? element("ol", {}, viewed.tokens.map(drawToken))
        : element("p", {}, "Drop an actor here to place a token."),
    ];
  }

  /** A change to an actor redraws its own tokens, and not the whole scene. */
  redrawTokensOf(actors) {
    for (const token of actors.flatMap((actor) => actor.getDependentTokens?.() ?? []))
      this.element?.querySelector(`[data-token-id="${token.id}"]`)?.replaceWith(drawToken(token));
  }

  async _onFirstRender() {
    const accept = async ({ type, uuid }) => {
      if (type !== "Actor") return;
      if (game.user.can("TOKEN_CREATE")) await placeToken(await fromUuid(uuid));
      else notifications.warn("You may not create tokens.");
    };
    Object.assign(this.element, dropTarget(accept));
  }
}
