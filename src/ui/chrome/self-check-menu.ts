import { addSettingsButton } from "../../foundry/applications.ts";
import type { Finding } from "../../self-check/self-check.ts";

export const selfCheck = async (): Promise<Finding[] | null> =>
  (await import("../../self-check/self-check.ts")).selfCheck();

/** A way in that every user has. Whether a macro can be run from a locked pack is not known. */
export function registerSelfCheckMenu(): void {
  addSettingsButton("selfCheck", selfCheck, {
    name: "AMW.SelfCheck.title",
    label: "AMW.SelfCheck.run",
    hint: "AMW.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
  });
}
