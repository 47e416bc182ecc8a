import type { Action } from "../../../ui/windows/controls.ts";

/** For the sheets that draw `amw/faces/portrait`. */
export const FACE_ACTIONS: Record<string, Action<{ document: Actor.Implementation }>> = {
  async chooseFace() {
    await (await import("./picker.ts")).chooseFace(this.document);
  },
};
