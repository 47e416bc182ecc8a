// Makes happy-dom's nodes cheap. Its own constructor gives every element, text and attribute eleven maps, and each
// redraw of a sheet makes thousands of nodes. This rests on happy-dom's private fields, so its version is pinned.
import * as dom from "happy-dom";
import CharacterData from "happy-dom/lib/nodes/character-data/CharacterData.js";
import NodeFactory from "happy-dom/lib/nodes/NodeFactory.js";

const field: any = { ...dom.PropertySymbol };
const everyNode: any = dom.Node.prototype;
const NONE = Object.freeze([]);

/** Nothing listens to a text or an attribute. A script that tried to would throw. */
const NO_LISTENERS = { bubbling: { clear() {} }, capturing: { clear() {} } };

// A node shares these until it is given its own.
Object.assign(everyNode, {
  [field.isConnected]: false,
  [field.parentNode]: null,
  [field.rootNode]: null,
  [field.styleNode]: null,
  [field.textAreaNode]: null,
  [field.formNode]: null,
  [field.selectNode]: null,
  [field.childNodes]: null,
  [field.assignedToSlot]: null,
  [field.nodeArray]: NONE,
  [field.elementArray]: NONE,
  [field.mutationListeners]: NONE,
  [field.listeners]: NO_LISTENERS,
  [field.listenerOptions]: NO_LISTENERS,
});

function adopt(node: any): void {
  const window = node[field.window];
  const document: any = window ? window.document : NodeFactory.pullOwnerDocument();
  if (!window && !document) throw new TypeError("Illegal constructor");
  node[field.ownerDocument] = document;
  node[field.window] = window ?? document[field.window];
}

function Attribute(this: any) {
  adopt(this);
}

function Leaf(this: any) {
  adopt(this);
  this[field.mutationListeners] = [];
}

class Branch extends dom.EventTarget {
  [name: symbol]: unknown;

  constructor() {
    super();
    // A custom element that is defined late keeps the node that stood in for it.
    if ((new.target as any)[field.customElementUpgradeTarget]) return;
    adopt(this);
    this[field.mutationListeners] = [];
    this[field.nodeArray] = [];
    this[field.elementArray] = [];
  }
}

// A class's `super()` calls whatever the class inherits from at that moment. The methods stay as they were.
for (const [base, ...classes] of [
  [Attribute, dom.Attr],
  [Leaf, CharacterData, dom.DocumentType],
  [Branch, dom.Element, dom.DocumentFragment, dom.Document],
] as const) {
  Object.assign(base, dom.Node);
  for (const Class of classes) Object.setPrototypeOf(Class, base);
}

// Moving a node tells every node inside it. Outside a page, a form and the like, they have nothing to learn.
const connectedToNode = everyNode[field.connectedToNode];
everyNode[field.connectedToNode] = function () {
  const parent = this[field.parentNode];
  const isNews =
    !parent ||
    this[field.isConnected] ||
    parent[field.isConnected] ||
    parent[field.formNode] ||
    parent[field.selectNode] ||
    parent[field.textAreaNode] ||
    parent[field.styleNode] ||
    parent[field.ownerDocument] !== this[field.ownerDocument];
  if (isNews) connectedToNode.call(this);
};
