/** What Foundry caught while the world loaded, such as a document that it could not prepare. The self-check reports it. */
export const loadErrors: string[] = [];

export function recordLoadErrors(): void {
  Hooks.on("error", (...[location, error]) => {
    if (!game.ready) loadErrors.push(`${location}: ${error.message}`);
  });
}
