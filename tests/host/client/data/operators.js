import { isPlain } from "../../common/changes.ts";
import { fault } from "../core/faults.js";
import { isV14 } from "../core/state.js";

export class ForcedDeletion {
  toString() {
    return "[ForcedDeletion]";
  }
}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }

  static create(value) {
    return new ForcedReplacement(value);
  }
}

export const deletion = new ForcedDeletion();

/** The wire always uses V13's `-=key` and `==key`. A system that uses them on V14 is at fault. */
export function toWire(changes) {
  const wire = {};
  for (const key in changes) {
    const value = changes[key];
    if (isV14() && /^[-=]=/.test(key)) fault(`The key "${key}" is deprecated on V14`);
    if (value instanceof ForcedDeletion) wire[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) wire[`==${key}`] = value.value;
    else wire[key] = isPlain(value) ? toWire(value) : value;
  }
  return wire;
}

export function fromWire(wire) {
  if (!isV14()) return wire;
  const changes = {};
  for (const key in wire) {
    if (key === "_merged") continue;
    if (key.startsWith("-=")) changes[key.slice(2)] = deletion;
    else if (key.startsWith("==")) changes[key.slice(2)] = new ForcedReplacement(wire[key]);
    else changes[key] = isPlain(wire[key]) ? fromWire(wire[key]) : wire[key];
  }
  return changes;
}
