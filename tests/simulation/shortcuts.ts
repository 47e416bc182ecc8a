// After each write to an actor, the stand-in checks all its stored data again and rebuilds each of its items, as
// Foundry does. With six tabs that is a third of the simulation's time, so its tabs leave out what the write did not
// touch. The tab that joins at the end takes no shortcut, and every other has to agree with it.

import type { Source } from "../host/common/protocol.ts";
import type { Client } from "./client.ts";

export function takeShortcuts({ globals: { CONFIG } }: Client): void {
  const [actor, item] = [CONFIG.Actor, CONFIG.Item].map(({ documentClass }) => documentClass.prototype);
  const [{ _adopt }, { _initialize, _prepare }] = [actor, item];
  const untouched = new WeakSet<Source>();

  actor._adopt = function (source: Source, { deep = false } = {}) {
    if (deep || source !== this._source) return _adopt.call(this, source, { deep });
    const items: Source[] = this.items.contents;
    for (const each of items) untouched.add(each);
    this._initialize();
    for (const each of items) untouched.delete(each);
  };
  item._initialize = function () {
    if (!untouched.has(this)) _initialize.call(this);
  };
  item._prepare = function () {
    if (!untouched.has(this)) _prepare.call(this);
  };
}
