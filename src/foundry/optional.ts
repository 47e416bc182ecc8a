/** The optional calls that have failed since the page loaded, with their errors. The self-check reports them. */
export const failedCalls = new Map<string, string>();

/**
 * Makes a Foundry call that play can do without, such as opening the sidebar or marking a token. If it throws
 * or rejects, the error is logged and the answer is `undefined`, so a roll or the wrap carries on.
 *
 *     await optional("Actor#toggleStatusEffect", () => actor.toggleStatusEffect("dead"));
 *
 * `name` is the call's path from the global scope, with `#` for a method of a class. Write it as a literal:
 * tests/play/first-run/optional-calls.spec.ts finds each name in the source, and plays with that call broken.
 */
export async function optional<T>(name: string, call: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await call();
  } catch (error) {
    failedCalls.set(name, String(error));
    console.error(`Action Movie World carries on without ${name}.`, error);
    return undefined;
  }
}
