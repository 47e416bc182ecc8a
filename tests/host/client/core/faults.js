/** Read by promises, serialisers and test tools on any object. */
const PROBES = new Set(["then", "toJSON", "nodeType", "toHTML", "asymmetricMatch", "$$typeof", "__esModule"]);

/** Under the lenient profile, only a thrown error is a fault. */
export const tolerance = { isLenient: false };

/** Something that would break or mislead in Foundry. The test fixture fails on every console error. */
export function fault(problem) {
  if (tolerance.isLenient && !(problem instanceof Error)) return console.warn(problem);
  const { message, stack } = problem instanceof Error ? problem : new Error(problem);
  // Only Chromium puts the message in the stack.
  console.error(`Fault: ${stack.includes(message) ? stack : `${message}\n${stack}`}`);
}

/** Foundry logs an error in a hook or callback and carries on. */
export function guarded(callback) {
  try {
    return callback();
  } catch (error) {
    fault(error);
  }
}

/** Reading a member that the stand-in does not have is a fault. */
export function strict(name, target) {
  return new Proxy(target, {
    get(object, key) {
      if (typeof key === "string" && !(key in object) && !PROBES.has(key))
        fault(`Unknown API ${name}.${key}`);
      return object[key];
    },
  });
}

export function forbidGlobal(name, reason) {
  Object.defineProperty(globalThis, name, {
    configurable: true,
    get: () => fault(`The global ${name} ${reason}`),
  });
}
