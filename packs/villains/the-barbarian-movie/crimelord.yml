name: Crimelord
icon: hooded-figure
face: costume-1
order: 4
impulse: To taste every pleasure and take what isn't theirs.
text: Every purse and poison in the city passes through those jeweled hands.
moves:
  - Host a revel that nobody dares miss
  - Dangle the thing someone is ashamed to want
  - Hook a whole town on its vices
  - Send thugs to break some legs
  - Pull strings with the local rulers
  - Produce a treasure nobody else could get
