name: The Wrap-Up
icon: theater-curtains
order: 5
category: playbook
text: When the smoke clears and the credits are about to roll, you may have the last word. Give your speech
  and roll +Drama.
rolls:
  - { stat: drama }
offeredOn: movie-end
oncePer: movie
strong:
  text: So that is what it was all about. The whole cast gains 1 XP.
  effects:
    - { kind: count, counter: xp, who: everyone }
  sentences:
    - "{hero} finds the words for what it was all about."
weak:
  text: A fine speech, mostly for your own reel. You alone gain 1 XP.
  effects:
    - { kind: count, counter: xp }
  sentences:
    - "{hero} has the last word, at some length."
miss:
  text: What movie were you in? The whole cast loses 1 XP.
  effects:
    - { kind: count, counter: xp, amount: -1, who: everyone }
  sentences:
    - "{hero} sums it all up, and misses the point entirely."
