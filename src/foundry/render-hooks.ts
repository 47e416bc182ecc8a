/** Whether a module listens for this window being drawn. Foundry calls a hook for its class and for each ancestor. */
export function hasRenderListeners(windowClass: { readonly name: string }): boolean {
  if (!windowClass.name) return false;
  // The community types want the name of a hook that they know.
  const listeners = (Hooks.events as Record<string, unknown[] | undefined>)[`render${windowClass.name}`];
  return Boolean(listeners?.length) || hasRenderListeners(Object.getPrototypeOf(windowClass));
}
