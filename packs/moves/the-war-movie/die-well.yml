name: Die Well
icon: tombstone
order: 4
category: script
text: When your number comes up, go out on a speech. One listener you choose gains 1 XP.
offeredOn: death
oncePer: movie
always:
  text: They will carry your last words home, along with 1 XP.
  effects:
    - { kind: count, counter: xp, who: friend }
  sentences:
    - "{hero} saves a few last words for {friend}."
    - "{hero} goes out with a speech."
