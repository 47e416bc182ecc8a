name: Make a villain move
icon: evil-minion
order: 9
category: director
text: Pick a move from the Villain's own list and play it like any of yours. Remind everyone whose movie this is.
