name: Pod People
icon: alien-egg
order: 4
impulse: To fool you and take your place.
text: Your neighbors have been so calm lately.
moves:
  - Show up wearing a beloved face
  - Grow a fresh crop of pods
  - Keep coming, rank after rank
  - Let out an inhuman scream
  - Leave someone dripping with ooze
