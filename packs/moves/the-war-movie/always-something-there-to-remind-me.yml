name: Always Something There To Remind Me
icon: heart-necklace
order: 5
category: script
text: Name a keepsake of what you love, and take +1 on every move while you carry it. Miss a physical move
  and it is lost or ruined, leaving you at -1 on everything until the credits.
traits:
  - { kind: bonus }
riders:
  - moves: [violence, stunts]
    tiers: [miss]
    how: automatic
    text: "Your keepsake is gone: -1 on everything until the credits"
    effects:
      - { kind: exhaust }
      - { kind: bonus, amount: -1 }
    sentences:
      - "{hero} loses the one keepsake that mattered."
  - moves:
      - love-scene
      - a-machine-made-of-meat
      - time-to-reload
      - duck-and-weave
      - training-montage
      - high-speed-chase
      - work-it-like-jcvd
      - puff-of-smoke
    tiers: [miss]
    how: free
    text: "If that was physical, your keepsake is gone: -1 on everything until the credits"
    effects:
      - { kind: exhaust }
      - { kind: bonus, amount: -1 }
    sentences:
      - "{hero} loses the one keepsake that mattered."
