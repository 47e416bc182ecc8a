import type { Tier } from "../../engine/schema/constants.ts";
import { localize } from "../../foundry/text.ts";
import { MOVE_KINDS, type MoveKind } from "../rules/blanks.ts";
import { nodeAt } from "../rules/draft.ts";
import type { FieldPath, Fields } from "../rules/shape.ts";
import { contentTypeAt, textAt, type ContentData, type FieldNode } from "../rules/tree.ts";
import type { EditSession } from "./edit-session.ts";
import type { GroupView } from "./form-types.ts";
import { groupView } from "./form-view.ts";
import { previewOf, type PreviewView } from "./preview.ts";
import { problemsView, type ProblemsView } from "./problems-view.ts";
import { nameOf, typeName } from "./wording.ts";

const contentAt = (node: FieldNode): ContentData => ({
  type: contentTypeAt(node) ?? "move",
  data: node.value as Fields,
});

export interface EditorView {
  readonly path: string;
  readonly name: string;
  readonly img: string;
  readonly kind: string;
  /** The label of the way back, while something inside a Script or a playbook is open. */
  readonly back: string | false;
  /** The kinds of move, while a new move waits for one. */
  readonly kinds: readonly { readonly id: MoveKind; readonly name: string; readonly hint: string }[] | false;
  readonly form: GroupView;
  readonly preview: PreviewView;
  readonly problems: ProblemsView | null;
  readonly failure: string | false;
  readonly status: string;
  readonly canUndo: boolean;
}

/** What the editor has open, apart from the draft itself. */
interface EditorPage {
  /** The window's, so that the ids of two forms differ. */
  readonly id: string;
  /** Of the content whose form is shown: the draft itself, or a move, a piece of gear or a villain inside it. */
  readonly path: FieldPath;
  readonly asksKind: boolean;
  readonly choosingPicture: boolean;
  /** The result that the sample card shows. */
  readonly tier: Tier;
}

export async function editorView(
  session: EditSession,
  { id, path, asksKind, choosingPicture, tier }: EditorPage,
): Promise<EditorView> {
  const { draft, catalog, problems, isChanged } = session;
  const node = nodeAt(draft, path);
  const content = contentAt(node);
  const readable = catalog.readable(draft);
  const form = { id, draft, readable, catalog, problems, choosingPicture };
  return {
    path: JSON.stringify(path),
    name: nameOf(content),
    img: textAt(content.data, "img"),
    kind: typeName(content.type),
    back: path.length > 0 && localize("AMW.Workshop.back", { name: nameOf(draft) }),
    kinds:
      asksKind &&
      MOVE_KINDS.map((kind) => ({
        id: kind,
        name: localize(`AMW.Workshop.Kind.${kind}.name`),
        hint: localize(`AMW.Workshop.Kind.${kind}.hint`),
      })),
    form: groupView(node, form),
    preview: await previewOf(contentAt(nodeAt(readable, path)), tier),
    problems: problemsView(draft, problems),
    failure: session.hasFailed && localize("AMW.Workshop.failed"),
    status: localize(isChanged || !session.uuid ? "AMW.Workshop.unsaved" : "AMW.Workshop.saved"),
    canUndo: session.canUndo,
  };
}
