name: Slow Motion
icon: film-strip
order: 11
category: basic
text: On a 10+ with Violence, Stunts or a Love Scene, you may call for slow motion. It costs nothing,
  changes nothing and looks incredible.
riders:
  - moves: [violence, stunts, love-scene]
    tiers: [strong]
    how: free
    text: It all happens in slow motion
    titleCard: Slow motion
