import { fault, guarded } from "./faults.js";

const DEPRECATED = new Set(["renderChatMessage"]);
const listeners = new Map();
let serial = 0;

function run(name, listener, args) {
  if (listener.once) Hooks.off(name, listener.id);
  return guarded(() => listener.callback(...args));
}

export const Hooks = {
  get events() {
    return Object.fromEntries(listeners);
  },
  on(name, callback, { once = false } = {}) {
    if (DEPRECATED.has(name)) fault(`The hook ${name} is deprecated`);
    listeners.set(name, [...(listeners.get(name) ?? []), { id: ++serial, callback, once }]);
    return serial;
  },
  once: (name, callback) => Hooks.on(name, callback, { once: true }),
  off(name, handle) {
    const kept = listeners.get(name)?.filter(({ id, callback }) => id !== handle && callback !== handle);
    listeners.set(name, kept);
  },
  callAll(name, ...args) {
    for (const listener of listeners.get(name) ?? []) run(name, listener, args);
    return true;
  },
  call: (name, ...args) =>
    (listeners.get(name) ?? []).every((listener) => run(name, listener, args) !== false),
};
