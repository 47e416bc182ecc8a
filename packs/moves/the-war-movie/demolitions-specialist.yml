name: Demolitions Specialist
icon: dynamite
order: 2
category: script
text: Everything is flammable if you believe. Your every 10+ on Violence comes with an explosion, on top of
  your three choices.
riders:
  - moves: [violence]
    tiers: [strong]
    how: automatic
    text: Something explodes, of course (loud)
    effects:
      - { kind: quality, qualities: [loud], thisHit: true }
    sentences:
      - "{hero} attacks, and as usual something blows up."
      - "{hero} leaves another crater."
