import { deepClone, mergeChanges, updateDocument, writeEmbedded } from "./changes.ts";
import { EMBEDDED, type Source, type WriteRequest } from "./protocol.ts";

const byId = (children: Source[]) => new Map<string, Source>(children.map((child) => [child._id, child]));

const overlaid = (base: Source[] = [], own: Source[] = []): Source[] =>
  [...byId([...base, ...own]).values()].filter((child) => !child._tombstone);

/** An unlinked token's actor: its base, overlaid with what the token has changed. */
export function syntheticSource(base: Source, delta: Source = {}): Source {
  const { items, effects, _id, ...overrides } = delta;
  const children = { items: overlaid(base.items, items), effects: overlaid(base.effects, effects) };
  return mergeChanges(deepClone({ ...base, ...children }), overrides);
}

/** Stores a write to a synthetic actor, or to its items or effects, on the token. */
export function writeDelta(base: Source, token: Source, request: WriteRequest): void {
  const delta = (token.delta ??= {});
  const actor = syntheticSource(base, delta);
  const field = EMBEDDED.Actor![request.type] ?? "items";
  let touched = request.data;
  if (request.type !== "Actor") writeEmbedded(actor, field, request);
  else {
    const { _id, _stats, items, ...own } = request.data[0]!;
    const replacesItems = items && request.options.recursive === false;
    touched = replacesItems ? [...actor.items, ...items] : (items ?? []);
    updateDocument("Actor", actor, request.data[0]!, request.options.recursive);
    updateDocument("ActorDelta", delta, own, request.options.recursive);
  }
  const [own, all] = [byId(delta[field] ?? []), byId(actor[field])];
  for (const { _id } of touched) own.set(_id, all.get(_id) ?? { _id, _tombstone: true });
  delta[field] = [...own.values()];
}
