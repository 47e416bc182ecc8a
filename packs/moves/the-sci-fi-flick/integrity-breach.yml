name: Integrity Breach
icon: cracked-glass
order: 2
category: script
text: "In space, aboard ship or not, Violence gives you one more choice: punch a hole and let the vacuum in."
riders:
  - moves: [violence]
    tiers: [strong, weak]
    how: option
    text: "In space: you open a breach to the hungry void"
    sentences:
      - "{hero} punches a hole and lets the vacuum in."
