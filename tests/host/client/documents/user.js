import { DEFAULT_GRANTS, holds, LEVELS, ROLES } from "../../common/permissions.ts";
import { fault } from "../core/faults.js";
import { activeUserIds, queryUser } from "../core/messaging.js";
import { game } from "../core/state.js";
import { Document } from "./document.js";

export const HOTBAR_SLOTS = Array.from({ length: 10 }, (_unused, index) => index + 1);

export class User extends Document {
  static documentName = "User";

  targets = new Set();

  get character() {
    return game.actors.get(this._source.character) ?? null;
  }

  set character(_id) {}

  get active() {
    return activeUserIds.has(this.id);
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isGM() {
    return this.role >= ROLES.ASSISTANT;
  }

  get _ownership() {
    return { [this.id]: LEVELS.OWNER };
  }

  hasRole(role) {
    return this.role >= (ROLES[role] ?? role);
  }

  hasPermission(permission) {
    if (!(permission in DEFAULT_GRANTS)) fault(`Unknown permission ${permission}`);
    return holds(this._source, permission, game.settings.get("core", "permissions"));
  }

  can(action) {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  query(name, data, options) {
    return queryUser(this, name, data, options);
  }

  assignHotbarMacro(macro, slot) {
    const chosen = slot ?? HOTBAR_SLOTS.find((free) => !this.hotbar[free]);
    return this.update({ [`hotbar.${chosen}`]: macro?.id ?? null });
  }
}
