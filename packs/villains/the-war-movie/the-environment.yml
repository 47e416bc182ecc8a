name: The Environment
icon: palm-tree
order: 3
impulse: To grind you down and still be there afterward.
text: "Jungle, desert or ice: it has beaten better armies."
moves:
  - Bring on the monsoon, sandstorm or blizzard
  - Get the squad lost
  - Bog the squad down
  - Hide an ambush in plain sight
  - Use up the rations, or the will to go on
  - Bring the people who live here into view
