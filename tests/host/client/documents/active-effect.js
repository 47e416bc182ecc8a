import { getProperty, setProperty } from "../../common/changes.ts";
import { fault } from "../core/faults.js";
import { isV14 } from "../core/state.js";
import { Document } from "./document.js";

/** The statuses of core that a system may rely on. */
export const STATUSES = { dead: "Dead", stun: "Stunned", unconscious: "Unconscious" };

/** V13 numbers what V14 names. */
const V13_MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS = {
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  multiply: (current, value) => current * value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

/** An effect on an actor. It changes numbers only, and has no duration. */
export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  get active() {
    return !this.disabled;
  }

  /** V14 keeps them in `system.changes`, and is taken to have dropped the old name. */
  get changes() {
    if (isV14()) fault("An effect's changes are in system.changes on V14");
    return this._source.changes;
  }

  set changes(_list) {}

  prepareBaseData() {
    this.statuses = new Set(this._source.statuses);
  }

  /** Writes straight onto the prepared actor, whatever the system keeps there. A value may be `@path`. */
  _applyTo(actor, phase, rollData) {
    const changes = isV14() ? (this.system.changes ?? []) : this.changes;
    for (const { key, mode, type = V13_MODES[mode], value, phase: own = "initial" } of changes) {
      const current = getProperty(actor, key);
      if (own !== phase || typeof current !== "number" || !OPERATIONS[type]) continue;
      const amount = String(value).startsWith("@") ? getProperty(rollData, value.slice(1)) : value;
      setProperty(actor, key, OPERATIONS[type](current, Number(amount) || 0));
    }
  }
}
