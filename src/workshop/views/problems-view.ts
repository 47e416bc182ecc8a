import type { ContentType } from "../../engine/schema/content.ts";
import { localize } from "../../foundry/text.ts";
import type { Problem } from "../rules/problems.ts";
import { contentTypeAt, rootOf, textAt, trailTo, type ContentData, type FieldNode } from "../rules/tree.ts";
import { labelKeys } from "./labels.ts";
import { firstOf, itemName, typeName } from "./wording.ts";

const PROBLEMS_SHOWN = 6;

/** From the content that holds it down to the field: Move “Crack the Safe” › On a 10+ › Choice 1. */
function placeOf(content: ContentData, { path }: Problem): string {
  const trail = trailTo(rootOf(content), path);
  const steps = trail.map((node, depth) => {
    const [type, parent, name] = [contentTypeAt(node), trail[depth - 1]?.shape, textAt(node.value, "name")];
    if (type)
      return name.trim()
        ? localize("AMW.Workshop.named", { type: typeName(type), name })
        : unnamed(type, node);
    return parent?.type === "group"
      ? firstOf(labelKeys(parent.name, String(node.path.at(-1))))
      : itemName(node);
  });
  return steps.slice(trail.findLastIndex((node) => contentTypeAt(node))).join(" › ");
}

const unnamed = (type: ContentType, { path }: FieldNode): string =>
  path.length > 0 ? `${typeName(type)} ${Number(path.at(-1)) + 1}` : typeName(type);

export const problemText = ({ code, slots }: Problem): string =>
  localize(`AMW.Workshop.Problem.${code}`, slots);

export interface ProblemsView {
  readonly rows: readonly { readonly path: string; readonly place: string; readonly text: string }[];
  readonly more: string | false;
}

export function problemsView(
  content: ContentData | undefined,
  problems: readonly Problem[],
): ProblemsView | null {
  if (problems.length === 0) return null;
  const hidden = problems.length - PROBLEMS_SHOWN;
  return {
    more: hidden > 0 && localize("AMW.Workshop.moreProblems", { count: hidden }),
    rows: problems.slice(0, PROBLEMS_SHOWN).map((problem) => ({
      path: JSON.stringify(problem.path),
      place: [
        problem.line && localize("AMW.Workshop.line", { line: problem.line }),
        content && placeOf(content, problem),
      ]
        .filter(Boolean)
        .join(", "),
      text: problemText(problem),
    })),
  };
}
