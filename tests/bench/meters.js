// Runs in a page of the bench. Times are on the wall clock, so that those of different pages can be compared.

globalThis.meters = (() => {
  const now = () => performance.timeOrigin + performance.now();
  const meters = { now, gestures: 0, cardAt: 0, changedAt: 0 };

  // A label's click is passed on to its box, and a box's change follows its click: each is one gesture.
  const FIELD = "select, textarea, input:not([type=checkbox], [type=radio])";
  const counts = {
    click: ({ target }) => !target.matches(FIELD) && (target.matches("input") || !target.closest("label")),
    // A die fires a change on the field that it fills, and its click has been counted.
    // Playwright picks from a list by script, so that change counts though it is not trusted.
    change: ({ target, isTrusted }) => target.matches(FIELD) && (isTrusted || target.matches("select")),
    drop: () => true,
  };
  for (const [type, isGesture] of Object.entries(counts))
    addEventListener(type, (event) => (meters.gestures += Number(isGesture(event))), true);

  // A change is timed when the page is next free and has been laid out.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    document.body.getBoundingClientRect();
    meters.changedAt = now();
  };
  const isCard = (node) => node.matches?.("#chat .chat-message");
  // An earlier sample's toast expires whenever it does.
  const isExpiry = ({ target, removedNodes }) => target.id === "notifications" && removedNodes.length > 0;
  new MutationObserver((records) => {
    if (records.some(({ addedNodes }) => [...addedNodes].some(isCard))) meters.cardAt = now();
    if (!records.every(isExpiry)) port2.postMessage(null);
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });

  return meters;
})();
