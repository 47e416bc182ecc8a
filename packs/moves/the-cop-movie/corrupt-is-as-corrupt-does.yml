name: Corrupt Is As Corrupt Does
icon: take-my-money
order: 4
category: script
text: "As the movie opens, say whether you fight corruption or feed it. You have 2 Corruption Points, and each
  buys access to one thing on the list. Read access loosely, and by your side: a clean cop might be led to a
  drug deal, where a dirty one pockets the goods."
offeredOn: movie-start
oncePer: movie
always:
  text: This city is rotten. Where do you stand?
  picks:
    - { list: side }
lists:
  - id: side
    label: Your side
    options:
      - text: You are fighting the corruption
        effects:
          - { kind: note, text: "Clean cop, fighting corruption" }
        sentences:
          - "{hero} is a clean cop in a dirty town."
      - text: You are in on it
        effects:
          - { kind: note, text: "Dirty cop, aiding corruption" }
        sentences:
          - "{hero} is on the take."
hold:
  label: Corruption Points
  start: 2
  options:
    - text: Access to drugs
    - text: Access to weapons
    - text: Access to vice
    - text: Access to everyday stolen goods
    - text: Access to somewhere off-limits
