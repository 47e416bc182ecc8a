/** What Foundry caught while the world loaded, such as a document that it could not prepare. The self-check reports it. */
export const loadErrors: string[] = [];

export function recordLoadErrors(): void {
  Hooks.on("error", (location: string, error: Error) => {
    if (!game.ready) loadErrors.push(`${location}: ${error.message}`);
  });
}
